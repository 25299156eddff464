package webtest

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/scenario"
)

// Fight is the GM at one fight's screen.
type Fight struct {
	*Client
	ID int64
}

// Demo makes a system's demo fight, in a campaign that has nothing else.
func (c *Client) Demo(system string) Fight {
	c.t.Helper()
	return Fight{c, c.Post("/demos/"+system, "fight_only", "true").Want(http.StatusOK).ID()}
}

// NewCampaign makes a campaign, and returns its id.
func (c *Client) NewCampaign(name, system string) int64 {
	c.t.Helper()
	return c.Post("/campaigns", "f.name", name, "f.system", system).Want(http.StatusOK).ID()
}

// Camp is a campaign's party between fights.
func (c *Client) Camp(campaignID int64) Fight {
	c.t.Helper()
	campaign, err := c.App.Campaign(c.t.Context(), campaignID)
	c.Check(err)
	return Fight{c, campaign.CampID}
}

// NewFight makes an empty encounter.
func (c *Client) NewFight(campaignID int64, title string) Fight {
	c.t.Helper()
	return Fight{c, c.Post(fmt.Sprintf("/campaigns/%d/fights", campaignID), "f.name", title).Want(http.StatusOK).ID()}
}

// Path is the address of the fight's screen, or with a tail of one under it.
func (f Fight) Path(tail string) string { return fmt.Sprintf("/fights/%d%s", f.ID, tail) }

// CampaignPath is Path for the fight's campaign.
func (f Fight) CampaignPath(tail string) string {
	return fmt.Sprintf("/campaigns/%d%s", f.Now().CampaignID, tail)
}

// Link is the players' link, as a path.
func (f Fight) Link() string { return "/p/" + f.Now().Campaign.Link }

// Now is the fight as it is stored.
func (f Fight) Now() *app.StoredFight {
	f.t.Helper()
	now, err := f.Stored(f.ID)
	f.Check(err)
	return now
}

// Stored reads a fight with its rows.
func (s *Server) Stored(fightID int64) (*app.StoredFight, error) {
	return app.Read(s.t.Context(), s.App, func(tx *app.Tx) (*app.StoredFight, error) { return tx.OpenFight(fightID) })
}

// Member finds a combatant by name.
func (f Fight) Member(name string) rules.Member {
	f.t.Helper()
	m := f.Now().State.Named(name)
	if m == nil {
		f.t.Fatalf("nobody is called %q", name)
	}
	return m
}

// IDOf is a combatant's id, as a form holds it.
func (f Fight) IDOf(name string) string {
	f.t.Helper()
	return strconv.Itoa(int(f.Member(name).Who().ID))
}

// WantState fails the test unless a key of a combatant's scenario state has this JSON value.
func (f Fight) WantState(name, key, want string) {
	f.t.Helper()
	state := f.Now().State
	if have := scenario.State(state)[f.Member(name).Who().Name][key]; string(have) != want {
		f.t.Errorf("%s's %s is %s, want %s", name, key, have, want)
	}
}

// Drawn is a form as the screen would send it now, of name, value, name, value.
func (f Fight) Drawn(pairs ...string) url.Values {
	f.t.Helper()
	return f.Guard(Form(append(pairs, "revision", strconv.FormatInt(f.Now().Revision, 10))...))
}

// Send posts to an address under the fight's, as its screen does.
func (f Fight) Send(tail string, pairs ...string) Page {
	f.t.Helper()
	return f.Script(f.Path(tail), f.Drawn(pairs...))
}

// Step is the form of a step. Its fields come as name, value, name, value; "by", "target" and "half" take names.
func (f Fight) Step(do string, fields ...string) url.Values {
	f.t.Helper()
	pairs := []string{"do", do}
	for pair := range slices.Chunk(fields, 2) {
		switch name, value := pair[0], pair[1]; name {
		case "by", "target":
			pairs = append(pairs, name, f.IDOf(value))
		case "half":
			pairs = append(pairs, "f.half", f.IDOf(value))
		default:
			pairs = append(pairs, "f."+name, value)
		}
	}
	return f.Drawn(pairs...)
}

// Try sends a step, whatever comes of it.
func (f Fight) Try(do string, fields ...string) Page {
	f.t.Helper()
	return f.Script(f.Path("/act"), f.Step(do, fields...))
}

// Act sends a step that must be accepted.
func (f Fight) Act(do string, fields ...string) Page {
	f.t.Helper()
	return f.Try(do, fields...).Want(http.StatusOK)
}

// Question is the id of the open question.
func (f Fight) Question() string {
	f.t.Helper()
	pending := f.Now().Pending
	if pending == nil {
		f.t.Fatal("no action is waiting")
	}
	return pending.Question
}

// Answer types an answer to the open question. An empty one has the server roll.
func (f Fight) Answer(typed string) Page {
	f.t.Helper()
	return f.Send("/answer", "question", f.Question(), "f.answer", typed)
}

// Phone is a player who has opened the link and picked these characters.
func (f Fight) Phone(characters ...string) *Client {
	f.t.Helper()
	phone := f.Stranger()
	phone.Get(f.Link()).Want(http.StatusOK)
	for _, name := range characters {
		phone.Do(phone.Request(f.Link(), Form("do", "claim", "character", rules.Fold(name)))).Want(http.StatusOK)
	}
	return phone
}
