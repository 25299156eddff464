package campaignfile_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/fight"
	"stagger/internal/app/transfer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/webtest"
)

var damages = flag.Int("damages", 40, "how many damaged files each system tries")

var jsonValue = regexp.MustCompile(`":(-?\d+|"[^"\\]*"|true|\[[^\[\]]*\]|\{[^{}]*\})`)

// playedDemo is a demo after some random play, with its party kept.
func playedDemo(t *testing.T, system string) webtest.Fight {
	f, player := webtest.Start(t).GM().Demo(system), ruletest.NewPlayer(5)
	f.Send("/keep").Want(http.StatusOK)
	for range 25 {
		f.Check(fight.Act(t.Context(), f.App, app.FightForm{FightID: f.ID, Revision: 1 << 40}, must(player.Play(f.Now().State)).Command))
	}
	return f
}

func TestADamagedStateIsRefusedOrPlaysOn(t *testing.T) {
	wrongs := []string{"-7", "0", "2", "99999999", `"x"`, `""`, "null", "[{}]", "[]", "[99]", "{}"}
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			t.Parallel()
			f, random, refused := playedDemo(t, system.ID), rand.New(rand.NewPCG(1, 1)), 0
			text := unpack(f.Export(f.Now().CampaignID))
			start := strings.LastIndex(text, `{"action":`)
			head := text[start : start+strings.Index(text[start:], "\n")]
			places := jsonValue.FindAllStringSubmatchIndex(head, -1)
			for range *damages {
				at, wrong := places[random.IntN(len(places))], wrongs[random.IntN(len(wrongs))]
				damaged := text[:start+at[2]] + wrong + text[start+at[3]:]
				var uploads transfer.Uploads
				upload, err := uploads.Check(t.Context(), f.App, strings.NewReader(damaged))
				if _, is := errors.AsType[*rules.Refusal](err); is {
					refused++
					continue
				}
				id := must(uploads.Import(t.Context(), f.App, app.IdempotencyKey{}, must(upload, err).Token, "Damaged"))
				if err := playOn(webtest.Fight{Client: f.Client, ID: must(campaigns.Encounters(t.Context(), f.App, id))[0].ID}); err != nil {
					t.Errorf("with %s%s: %v", head[max(0, at[2]-40):at[2]], wrong, err)
				}
			}
			if refused == 0 || refused == *damages {
				t.Errorf("%d of %d were refused", refused, *damages)
			}
		})
	}
}

func playOn(f webtest.Fight) (err error) {
	defer func() {
		if caught := recover(); caught != nil {
			err = fmt.Errorf("panic: %v", caught)
		}
	}()
	for _, path := range []string{f.Path(""), f.Path("/report"), f.CampaignPath("/party"), f.Link()} {
		if status := f.Get(path).Status; status != http.StatusOK {
			return fmt.Errorf("%s has status %d", path, status)
		}
	}
	state, player := f.Now().State, ruletest.NewPlayer(1)
	for range 20 {
		if result, err := player.Play(state); err == nil {
			state = result.Fight
		}
	}
	_, _ = referee.Run(state, rules.Command{Do: "wait", Args: rules.Values{"days": "1"}}, player)
	return nil
}

func TestMarkupInAFileStaysText(t *testing.T) {
	const markup = `<img src=x onerror="go()">`
	escaped := strings.Trim(string(must(json.Marshal(markup))), `"`)
	text := regexp.MustCompile(`"(title|label|text|public|body|reason|working|rule|tone)":"`).ReplaceAllString(text1, "${0}"+escaped)
	text = strings.NewReplacer(`"name":"The Marches`, `"name":"`+escaped, `"name":"Troll`, `"name":"`+escaped, `"name":"Mara`, `"name":"`+escaped+"M").Replace(text)
	gm := webtest.Start(t).GM()
	gm.PreviewCampaign([]byte(text)).Shows("#contents", markup).Lacks("<img src=x")
	id := gm.ImportCampaign([]byte(text))
	c := must(gm.App.Campaign(t.Context(), id))
	paths := []string{"/", "/p/" + c.Link, "/p/" + c.Link + "/journal"}
	for _, tail := range []string{"", "/party", "/journal", "/bestiary"} {
		paths = append(paths, fmt.Sprintf("/campaigns/%d%s", id, tail))
	}
	for _, e := range must(campaigns.Encounters(t.Context(), gm.App, id)) {
		paths = append(paths, fmt.Sprintf("/fights/%d", e.ID), fmt.Sprintf("/fights/%d/log", e.ID), fmt.Sprintf("/fights/%d/report", e.ID))
	}
	for _, path := range paths {
		gm.Get(path).Want(http.StatusOK).Shows("body", markup).Lacks("<img src=x")
	}
}
