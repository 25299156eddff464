package e2e

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"stagger/internal/webtest"
)

// stall keeps every request from the server until the function that it returns is called.
func stall(t *testing.T, f webtest.Fight) (resume func()) {
	gate := make(chan struct{})
	resume = sync.OnceFunc(func() { close(gate) })
	t.Cleanup(resume)
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		if !strings.HasSuffix(r.URL.Path, "/stream") {
			<-gate
		}
		application.ServeHTTP(w, r)
	})
	return resume
}

// typeAhead types without waiting for the page to settle.
func (p *tab) typeAhead(text string) {
	p.t.Helper()
	for _, r := range text {
		key := input.Key(r)
		if r == '\n' {
			key = input.Enter
		}
		p.check(p.Keyboard.Type(key))
	}
}

func (p *tab) clickAhead(selector string) {
	p.t.Helper()
	p.check(p.Mouse.MoveTo(p.centre(selector)))
	p.check(p.Mouse.Click("left", 1))
}

func TestLinesTypedAheadGoInOrderAroundARoll(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click("#line")
	resume := stall(t, f)
	gm.typeAhead("> brannoc 1\n\n> brannoc 1\npip > cat\n2\n> pip 1\n> brannoc 1")
	resume()
	gm.sees("#log :: Pip takes 1")
	gm.sees("#log :: rolls 2,")
	gm.write("\n")
	f.WantState("Brannoc", "hp", "23")
}

func TestHitsEnteredAheadKeepTheirOwnTargets(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	resume := stall(t, f)
	gm.typeAhead("2\n")
	gm.clickAhead(row("Pip"))
	gm.typeAhead("1\n")
	gm.clickAhead("#next")
	gm.clickAhead(row("Ysolde"))
	gm.sees("#backlog :: Hit Pip 1")
	resume()
	gm.sees("#turn :: Foes")
	gm.sees("#pair b :: Ysolde")
	f.WantState("Brannoc", "hp", "24")
	f.WantState("Pip", "hp", "12")
}

func TestARefusedLineIsNamedAndStopsThoseAfterIt(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click("#line")
	resume := stall(t, f)
	gm.typeAhead("xyz 3\n> pip 1\n")
	resume()
	gm.sees("#backlog :: Not done: “xyz 3”. Nobody is called")
	gm.accessible()
	f.WantState("Pip", "hp", "13")
	gm.click("#send-halted")
	gm.sees("#log :: Pip takes 1")
}

func TestUndoWhileTheRulesAskCancelsOnlyThatAction(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click("#line")
	gm.write("> pip 1\n")
	gm.write("pip > cat\n")
	gm.focused("#answer input")
	gm.write("undo\n")
	gm.gone("#answer")
	f.WantState("Pip", "hp", "12")
}

func TestWhatIsTypedForAFormThatHasNotArrivedGoesIntoIt(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	gm.write("3\n")
	resume := stall(t, f)
	gm.clickAhead("#tabs label :: Heal")
	gm.focused("#hit-damage")
	gm.typeAhead("2\n")
	resume()
	gm.sees("#log :: Brannoc is healed for 2")
	f.WantState("Brannoc", "hp", "25")
}

func TestCombatantsCanBeAddedAhead(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.click("#add-name")
	resume := stall(t, f)
	gm.typeAhead("Ash\t7\nBirch\t9\n")
	resume()
	gm.sees("#roster :: Birch")
	f.WantState("Ash", "hp", "7")
	f.WantState("Birch", "hp", "9")
}
