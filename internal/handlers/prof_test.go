package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func BenchmarkHit(b *testing.B) {
	gm := webtest.Start(b).GM()
	f := gm.NewFight(gm.NewCampaign("x", "adnd"), "y")
	f.Act("add", "name", "5 heroes", "side", "party", "max_hp", "9000")
	f.Act("add", "name", "15 goblins", "max_hp", "10d100+8000")
	f.Act("begin")
	form := f.Step("hit", "by", "Hero 1", "target", "Goblin 1", "damage", "1")
	rev := f.Now().Revision
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		form.Set("key", fmt.Sprint(i))
		form.Set("revision", fmt.Sprint(rev+int64(i)))
		b.ReportMetric(float64(len(f.Script(f.Path("/act"), form).Want(http.StatusOK).Body)), "bytes")
	}
}
