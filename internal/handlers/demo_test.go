package handlers_test

import (
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/scenario"
	"stagger/internal/webtest"
)

func TestTheDemoIsALivingCampaignInEverySystem(t *testing.T) {
	gm := webtest.Start(t).GM()
	for _, system := range webtest.Systems.IDs() {
		f := webtest.Fight{Client: gm, ID: gm.Post("/demos/" + system).Want(http.StatusOK).ID()}
		hero := f.Now().State.Members[0].Who()
		if !hero.InParty() || !f.Now().OnTable() {
			t.Errorf("%s: the demo's fight is not the party's, or not on the table", system)
		}
		if diff := cmp.Diff(scenario.State(gm.Demo(system).Now().State), scenario.State(f.Now().State)); diff != "" {
			t.Errorf("%s: the story has changed the demo's fight:\n%s", system, diff)
		}
		gm.Get(f.CampaignPath("")).Shows("#today", "14 Sowing 311", "End session 2").Shows(".reminder", "Warden Ilse").
			Shows("#party", hero.Name).Shows("#recap", "Ambush on the mill road", "Grey Hand ×2", "62 gp")
		gm.Get(f.CampaignPath("/treasure")).Shows("#holder-0", "brass key").Shows("#holder-1", "gp")
		gm.Get(f.CampaignPath("/search?q=heron")).Shows(".results", "The brass key", "For next time")
		phone := f.Phone(hero.Name)
		phone.Get(f.Link()+"/journal").Shows("main", "Session 1").Lacks("For next time", "The crossing")
		phone.Get(f.Link()+"/page?title=Warden+Ilse").Shows("main", "good for her word").Lacks("brother")
		phone.Get(f.Link()+"/gear").Shows("main", hero.Name, "brass key").Lacks("garnets", f.Now().State.Members[1].Who().Name)
		f.Act("end")
		f.Post(f.Path("/report/take"), "split", "true").Want(http.StatusOK).Shows("#treasure", "taken")
	}
}
