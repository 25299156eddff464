package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// These came after Safari 16 or Firefox 115.
const withoutNewFeaturesJS = `
	for (const name of ["togglePopover", "showPopover", "hidePopover", "popover"]) delete HTMLElement.prototype[name];
	for (const name of ["checkVisibility", "ariaBusy"]) delete Element.prototype[name];
	delete AbortSignal.timeout;
	delete AbortSignal.any;
	delete Object.groupBy;
	delete Promise.withResolvers;
	delete URL.canParse;
	delete window.requestIdleCallback;`

func TestTheGMsScreenNeedsNoNewBrowserFeature(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	_, err := gm.EvalOnNewDocument(withoutNewFeaturesJS)
	gm.check(err)
	gm.visit(f.Path(""))
	gm.until(`!document.body.togglePopover`)
	gm.write("pip > brannoc 3")
	gm.until(`find("#reading :: damage 3")`)
	f.SetFront(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { hangUp(w) })
	gm.write("\n")
	// The usual "sees" needs checkVisibility.
	gm.until(`find("#unconfirmed :: Not confirmed").offsetHeight > 0`)
	f.SetFront(nil)
	gm.until(`find("#unconfirmed").offsetHeight === 0 && find("#roster :: 23/26")`)
}

func TestAPageWhoseScriptsNeverRanSaysThatItIsNotUpdating(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	player := open(t, f.Server, phone, f.Link())
	player.gone("#stalled")
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			http.NotFound(w, r)
			return
		}
		application.ServeHTTP(w, r)
	})
	player.check(proto.NetworkEnable{}.Call(player))
	player.check(proto.NetworkSetCacheDisabled{CacheDisabled: true}.Call(player))
	for _, page := range []string{"", "/table"} {
		player.check(player.Navigate(player.base + f.Link() + page))
		player.until(`location.pathname === "` + f.Link() + page + `" && document.readyState === "complete"`)
		player.until(`document.getAnimations().every((wait) => wait.animationName !== "held-back" || !wait.finish())`)
		player.until(`find("#stalled :: not updating").offsetHeight > 0`)
	}
}
