package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/webtest"
)

// journal opens a demo campaign's journal, which has one shared entry, with a second one half written.
func journal(t *testing.T) (webtest.Fight, *tab) {
	t.Helper()
	f := start(t).GM().Demo("adnd")
	f.Post(f.CampaignPath("/journal"), "f.body", "The ford", "f.shared", "true")
	gm := openAsGM(t, f.Server, laptop, f.CampaignPath("/journal"))
	gm.fill("#entry-body", "Half a thought")
	return f, gm
}

// holds waits until a control has this text.
func (p *tab) holds(selector, text string) {
	p.t.Helper()
	p.until(`find(args[0]).value === args[1]`, selector, text)
}

func (p *tab) endLogin() {
	p.t.Helper()
	p.check(p.Browser().SetCookies(nil))
}

func (p *tab) logInOnTheSpot() {
	p.t.Helper()
	p.sees("#relogin :: Your login has ended")
	p.fill("#relogin-password", webtest.Password)
	p.press(input.Enter)
}

// anotherTab opens a second tab of the same browser, with the same cookies.
func (p *tab) anotherTab(path string) *tab {
	p.t.Helper()
	page, err := p.Browser().Page(proto.TargetCreateTarget{})
	p.check(err)
	other := &tab{Page: page, t: p.t, base: p.base}
	other.visit(path)
	return other
}

func (p *tab) pickFile(selector, path string) {
	p.t.Helper()
	file, err := filepath.Abs(path)
	p.check(err)
	picker, err := p.Element(selector)
	p.check(err)
	p.check(picker.SetFiles([]string{file}))
}

func wantEntries(t *testing.T, f webtest.Fight, want int) {
	t.Helper()
	if have := f.Get(f.CampaignPath("/journal")).Find(".journal > li").Length(); have != want {
		t.Errorf("the journal has %d entries, want %d", have, want)
	}
}

func TestAHalfWrittenEntrySurvivesTheButtonsOfAnother(t *testing.T) {
	t.Parallel()
	_, gm := journal(t)
	gm.click("#entry-shared")
	gm.click(".journal button :: Make private")
	gm.sees(".journal .tags :: private")
	gm.click(".journal button :: Delete")
	gm.click(".notice button :: Restore it")
	gm.holds("#entry-body", "Half a thought")
	gm.sees("#entry-shared:checked")

	gm.click("#write button.primary")
	gm.sees(".journal li :: Half a thought")
	gm.holds("#entry-body", "")
	gm.sees("#entry-shared:not(:checked)")
}

func TestAnEntryIsSentOnceThePasswordIsGivenOnTheSpot(t *testing.T) {
	t.Parallel()
	f, gm := journal(t)
	gm.endLogin()
	gm.click("#write button.primary")
	gm.sees("#relogin")
	gm.accessible()
	gm.holds("#entry-body", "Half a thought")
	gm.logInOnTheSpot()
	gm.sees(".journal li :: Half a thought")
	gm.gone("#unconfirmed")
	gm.holds("#entry-body", "")
	wantEntries(t, f, 2)
}

func TestAFormStillWorksAfterALoginInAnotherTab(t *testing.T) {
	t.Parallel()
	f, gm := journal(t)
	gm.endLogin()
	other := gm.anotherTab("/login")
	other.fill("#login-password", webtest.Password)
	other.follow("button.primary")
	other.check(other.Close())

	gm.click("#write button.primary")
	gm.sees(".journal li :: Half a thought")
	gm.gone("#relogin")
	wantEntries(t, f, 2)
}

func TestAnEntryWhoseReplyIsLostIsAddedOnce(t *testing.T) {
	t.Parallel()
	f, gm := journal(t)
	f.SetFront(func(w http.ResponseWriter, r *http.Request, application http.Handler) {
		application.ServeHTTP(httptest.NewRecorder(), r)
		hangUp(w)
	})
	gm.click("#write button.primary")
	gm.sees("#unconfirmed :: Not confirmed")
	f.SetFront(nil)
	gm.sees(".journal li :: Half a thought")
	wantEntries(t, f, 2)
}

func TestAFormThatFailsComesBackWithItsMessageAndItsText(t *testing.T) {
	t.Parallel()
	_, gm := journal(t)
	gm.fill("#entry-day", "soon")
	gm.click("#write button.primary")
	gm.sees("#entry-day-problem :: “soon” is not a whole number")
	gm.focused("#entry-day")
	gm.holds("#entry-day", "soon")
	gm.holds("#entry-body", "Half a thought")
}

func TestAMessageThatQuotesMarkupStaysText(t *testing.T) {
	t.Parallel()
	_, gm := demo(t, "adnd")
	const markup = `<p id="turn" hx-swap-oob="true">swapped</p>`
	read[bool](gm, `(await htmx.ajax("get", location.pathname + "/quote", {source: "#look", values: {token: 1, to: args[0]}}), true)`, markup)
	gm.sees("#unconfirmed")
	gm.sees("#turn :: Party to act")
}

func TestLeavingAHalfWrittenEntryAsksFirst(t *testing.T) {
	t.Parallel()
	_, gm := journal(t)
	const asks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	gm.until(asks)
	gm.click("#write button.primary")
	gm.until(`!(` + asks + `)`)
}

func TestTypedLootSurvivesTheOtherFormsOfTheReport(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	f.Act("end")
	gm := openAsGM(t, f.Server, laptop, f.Path("/report"))
	gm.fill("#loot-body", "a silver torc")
	gm.click(".chip :: Pip")
	gm.fill("#bonus-points", "50")
	gm.fill("#bonus-reason", "kept watch")
	gm.click("#add-bonus")
	gm.sees(".ledger :: kept watch")
	gm.holds("#bonus-points", "")
	gm.click("#award")
	gm.sees("#withdraw")
	gm.holds("#loot-body", "a silver torc")
}

func TestAnUploadIsSentOnceThePasswordIsGivenOnTheSpot(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	gm := openAsGM(t, f.Server, laptop, f.CampaignPath("/import"))
	gm.pickFile("#files", "../internal/importer/testdata/party.csv")
	gm.endLogin()
	gm.click("#read")
	gm.logInOnTheSpot()
	gm.sees("#preview-title :: 3 new")
}

func TestACampaignFileIsSentOnceThePasswordIsGivenOnTheSpot(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	file := filepath.Join(t.TempDir(), "campaign.gz")
	f.Check(os.WriteFile(file, []byte(f.Get(f.CampaignPath("/export")).Body), 0o600))
	gm := openAsGM(t, f.Server, laptop, "/")
	gm.pickFile("#campaign-file", file)
	gm.endLogin()
	gm.click("#preview-campaign")
	gm.logInOnTheSpot()
	gm.sees("#fights :: " + f.Now().Title)
	gm.follow("#import-campaign")
	gm.sees(".tabs :: Home")
}

func TestTheSettingsThePasswordANameAndTheBestiaryAreChangedInPlace(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	gm := openAsGM(t, f.Server, laptop, f.CampaignPath(""))
	gm.fill("#new-name", "Half a na")
	gm.click("summary :: Manage")
	gm.fill(".popup input:not([type])", "The bridge")
	gm.press(input.Enter)
	gm.sees(".listing .title :: The bridge")
	gm.gone(".popup")
	gm.holds("#new-name", "Half a na")

	gm.visit(f.CampaignPath("/settings"))
	gm.fill("#settings-name", "The Marches")
	gm.click("button :: Save")
	gm.sees("h1 :: The Marches")
	gm.until(`find(".notice :: Saved.").getBoundingClientRect().top >= 0`)

	gm.visit(f.CampaignPath("/bestiary"))
	gm.fill("#q", "wolves")
	gm.sees("#creature-count :: 5 of 96")
	gm.click("button :: Duplicate")
	gm.sees("#creature-count :: 6 of 97")
	gm.holds("#q", "wolves")
	gm.until(`location.search === "?q=wolves"`)

	gm.visit("/server")
	for _, box := range read[[]string](gm, `[...document.querySelectorAll("#page [type=password]")].map((e) => "#" + e.id)`) {
		gm.fill(box, webtest.Password)
	}
	gm.press(input.Enter)
	gm.sees(".notice :: The password is changed")
	gm.holds("#change-old", "")
}

func TestDoItAnywayClearsTheLineThatWasRefused(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.write("pip 4\npip > cat 3\n")
	gm.sees("#notices :: Pip is stunned")
	gm.holds("#line", "pip > cat 3")
	gm.click("#anyway")
	f.WantState("Moor cat", "hp", "30")
	gm.holds("#line", "")
}

func TestAFormThatLeadsToAnotherPageGetsThereAfterALogin(t *testing.T) {
	t.Parallel()
	gm := openAsGM(t, start(t), laptop, "/")
	gm.fill("#new-name", "The Marches")
	gm.endLogin()
	gm.click("button :: Create")
	gm.logInOnTheSpot()
	gm.sees("h1 :: The Marches")
	gm.until(`location.pathname.startsWith("/campaigns/")`)

	gm.endLogin()
	gm.follow("button :: Log out")
	gm.sees("h1 :: Log in as the GM")
}

func TestWhatCannotBeUndoneAsksFirst(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	link := f.Link()
	gm := openAsGM(t, f.Server, laptop, f.CampaignPath("/players"))
	gm.click("summary :: Revoke the link")
	gm.finished(laptop)
	gm.press(input.Escape)
	gm.gone("button :: Revoke the link")
	if f.Link() != link {
		t.Fatal("the link was revoked by one click")
	}
	gm.confirm("Revoke the link")
	gm.sees("main :: The link is revoked")
	gm.confirm("Make a new link")
	gm.sees("#players-link")

	f.Post(f.CampaignPath("/journal"), "f.body", "The ford")
	gm.visit(f.CampaignPath("/journal"))
	gm.click(".journal button :: Delete")
	gm.follow("#deleted")
	gm.confirm("Delete for good")
	gm.gone(".journal :: The ford")

	f.Post(f.NewFight(f.Now().CampaignID, "Binned").Path("/delete"))
	gm.visit("/bin")
	gm.confirm("Delete for good")
	gm.sees("main :: The bin is empty")
}

// confirm presses a button that asks first, checks that the question fits a phone, and agrees.
func (p *tab) confirm(label string) {
	p.t.Helper()
	p.click(".confirm summary :: " + label)
	p.resize(phone)
	p.until(`((box) => box.left >= 0 && box.right <= args[0])(find(".confirm[open] .popup").getBoundingClientRect())`, phone.width)
	p.resize(laptop)
	p.click(".confirm button :: " + label)
}

func TestAFightIsPlayedWithScriptsOff(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.check(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(gm))
	// With scripts off a page's timers and listeners never run, so this clicks without the usual helpers.
	press := func(selector string) {
		t.Helper()
		gm.until(`document.readyState === "complete" && find(args[0])`, selector)
		gm.check(gm.Mouse.MoveTo(gm.centre(selector)))
		gm.check(gm.Mouse.Click(proto.InputMouseButtonLeft, 1))
	}
	gm.check(gm.Reload())
	press("#line")
	gm.typeAhead("brannoc > cat\n")
	press("#answer input:not([type])")
	gm.typeAhead("2\n")
	gm.sees("#log :: rolls 2,")

	press("#t" + f.IDOf("Pip"))
	press("#t" + f.IDOf("Moor cat"))
	press("#select")
	gm.sees("#pair b :: Pip")
	press("#hit-damage")
	gm.typeAhead("x\n")
	gm.sees("#hit-damage-problem")
	press("#hit-damage")
	read[bool](gm, `find("#hit-damage").select() ?? true`)
	gm.typeAhead("2\n")
	gm.sees(row("Pip") + " 11/13")
	press("#next")
	gm.sees("#turn :: Foes")

	press("#edit")
	gm.sees("#dialog dialog")
	press("#sheet-name")
	read[bool](gm, `find("#sheet-name").select() ?? true`)
	gm.typeAhead("Pippin\n")
	gm.sees(row("Pippin"))
}
