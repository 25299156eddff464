package webtest

import (
	"net/http"
	"net/url"

	"stagger/internal/rules"
)

// Player is a phone that holds one character.
type Player struct {
	*Client
	Name, link string
}

// Letting sets what the campaign's players may do.
func (f Fight) Letting(may string) Fight {
	f.t.Helper()
	f.Post(f.CampaignPath("/players"), "f.players_may", may).Want(http.StatusOK)
	return f
}

// Player opens the link on a new phone, and picks a character.
func (f Fight) Player(name string) Player {
	f.t.Helper()
	return Player{f.Phone(name), name, f.Link()}
}

// Look fetches the phone's page.
func (p Player) Look() Page {
	p.t.Helper()
	return p.Get(p.link).Want(http.StatusOK)
}

// Form is a deed's form as the page would send it now, with more as name, value, name, value.
func (p Player) Form(deed string, pairs ...string) url.Values {
	p.t.Helper()
	number := p.Look().Value(".own-dice [name=number]")
	return Form(append(pairs, "do", "declare", "character", rules.Fold(p.Name), "number", number, "deed", deed)...)
}

// Send posts a form without scripts, and returns the page that follows.
func (p Player) Send(form url.Values) Page {
	p.t.Helper()
	return p.Do(p.Request(p.link, form))
}

// Try sends a deed, whatever comes of it.
func (p Player) Try(deed string, pairs ...string) Page {
	p.t.Helper()
	return p.Send(p.Form(deed, pairs...))
}

// Declare sends a deed that must be taken.
func (p Player) Declare(deed string, pairs ...string) Page {
	p.t.Helper()
	return p.Try(deed, pairs...).Want(http.StatusOK)
}

// Answer answers the question on the phone. An empty answer has the server roll.
func (p Player) Answer(typed string) Page {
	p.t.Helper()
	question := p.Look().Value(".ask [name=question]")
	return p.Send(Form("do", "answer", "question", question, "answer", typed)).Want(http.StatusOK)
}

// RollOn answers every question that comes, by the server's dice or with its first option.
func (p Player) RollOn() Page {
	p.t.Helper()
	page := p.Look()
	for page.Find(".ask").Length() > 0 {
		page = p.Answer(page.Value(".ask button[name=answer]"))
	}
	return page
}
