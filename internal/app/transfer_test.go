package app_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image/color"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/catalog"
	"stagger/internal/app/diary"
	"stagger/internal/app/fight"
	"stagger/internal/app/journal"
	"stagger/internal/app/library"
	"stagger/internal/app/pages"
	"stagger/internal/app/party"
	"stagger/internal/app/pictures"
	"stagger/internal/app/purse"
	"stagger/internal/db"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/webtest"
)

func unpacked(file []byte) string {
	return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file))))))
}

// keepBooks does something to the journal, the bestiary, the settings or a shelf. A refusal is as good a move as any.
func (c *randomCampaign) keepBooks() {
	ctx, f := c.Context(), c.fights[c.random.IntN(len(c.fights))]
	text := rules.Values{"body": rules.Text("<b>é & \u2028 *so*</b>\n=1+1 [[Page 1]] %%[[Page 2|so]]%%"), "shared": rules.Bool(c.random.IntN(2) == 0)}
	sheets := must(bestiary.Kind.Read(ctx, c.app, c.id))
	switch c.random.IntN(9) {
	case 0:
		must(journal.Write(ctx, c.app, app.IdempotencyKey{}, c.id, text))
	case 1:
		_ = journal.AddLoot(ctx, c.app, app.IdempotencyKey{}, f.ID, text)
	case 2:
		_ = journal.Bin(ctx, c.app, journal.EntryForm{CampaignID: c.id, ID: int64(1 + c.random.IntN(6))}, true)
	case 3:
		_ = bestiary.Capture(ctx, c.app, app.IdempotencyKey{}, bestiary.Capturing{FightID: f.ID, Member: rules.ID(c.somebody(f).Int()), Replace: true})
	case 4:
		_ = bestiary.Kind.Duplicate(ctx, c.app, catalog.Form{CampaignID: c.id}, sheets.Entries[0].Name)
	case 5:
		if len(sheets.Entries) > 1 {
			c.server.Check(bestiary.Kind.Delete(ctx, c.app, catalog.Form{CampaignID: c.id}, sheets.Entries[0].Name))
		}
	case 6:
		_ = bestiary.Kind.Reverse(ctx, c.app, catalog.Form{CampaignID: c.id}, sheets.Undo.ID, false)
	case 7:
		_ = campaigns.ArchiveEncounter(ctx, c.app, f.ID, true)
	default:
		c.server.Check(campaigns.Configure(ctx, c.app, c.id, rules.Values{"rest_points": rules.Int(c.random.IntN(9))}))
	}
}

// keepPages writes, renames, shares, bins or shows a page, or sets an encounter in one.
func (c *randomCampaign) keepPages() {
	ctx, form := c.Context(), pages.Form{CampaignID: c.id, ID: int64(1 + c.random.IntN(6))}
	title := func() string { return fmt.Sprint("Page ", c.random.IntN(8)) }
	values := rules.Values{
		"title": rules.Text(title()), "shared": rules.Bool(c.random.IntN(2) == 0), "tags": `"é, <b>"`,
		"aliases": rules.Text(title()), "properties": `"age: 3"`, "body": rules.Text("So [[" + title() + "]] %%so [[" + title() + "]]%%"),
	}
	_, p, _ := pages.Find(ctx, c.app, c.id, form.ID)
	form.Revision = p.Revision
	switch c.random.IntN(9) {
	case 0, 1, 2:
		_, _ = pages.Create(ctx, c.app, app.IdempotencyKey{}, c.id, values)
	case 3, 4:
		_ = pages.Edit(ctx, c.app, form, values)
	case 5:
		_ = pages.Bin(ctx, c.app, form, !p.Binned)
	case 6:
		_ = pages.Purge(ctx, c.app, form)
	case 7:
		_ = pages.SaveSheet(ctx, c.app, form, rules.Values{"name": `"Rat"`, c.camp.State.System.MaxHP: "3"})
	default:
		f := c.fights[c.random.IntN(len(c.fights))]
		_ = pages.SaveRoom(ctx, c.app, app.IdempotencyKey{}, f.ID, 0, rules.Values{"place": rules.Text(title()), "body": values["body"]})
	}
}

// keepHome finds, splits or takes treasure, sets a reminder, starts or ends a session, or gives someone a portrait.
func (c *randomCampaign) keepHome() {
	ctx, form, f := c.Context(), party.Form{CampaignID: c.id}, c.fights[c.random.IntN(len(c.fights))]
	somebody := rules.ID(c.somebody(c.camp).Int())
	switch c.random.IntN(7) {
	case 0:
		_ = purse.Move(ctx, c.app, form, rules.Values{"what": `"90 gp; <b>é (5 sp)"`})
	case 1:
		_ = purse.Split(ctx, c.app, form, purse.Splitting{Among: []rules.ID{somebody}, Experience: true})
	case 2:
		_ = purse.Take(ctx, c.app, form, f.ID, false)
	case 3:
		_ = diary.Remind(ctx, c.app, form, rules.Values{"text": `"so soon"`, "when": `"in 1 hour"`})
	case 4:
		_ = diary.StartSession(ctx, c.app, form)
	case 5:
		_ = diary.EndSession(ctx, c.app, form)
	default:
		face := must(pictures.Add(ctx, c.app, c.id, bytes.NewReader(webtest.PlainPNG(9, 9, color.White)), picture.ForPortrait))
		_ = party.Edit(ctx, c.app, form, somebody, rules.Values{"portrait": rules.Text(face.Name)})
	}
	_ = purse.Prepare(ctx, c.app, app.IdempotencyKey{}, f.ID, `"12 gp\n2 garnets"`)
	c.camp = c.open(c.camp.ID)
}

// leaveLooseEnds adds what the random moves do not: a fight deleted for good, new options, a busy map and a waiting roll.
func (c *randomCampaign) leaveLooseEnds() {
	ctx := c.Context()
	gone := must(campaigns.CreateEncounter(ctx, c.app, app.IdempotencyKey{}, c.id, "Gone"))
	for _, step := range []rules.Command{{Do: "add", Args: rules.Values{"name": `"Rat"`, c.camp.State.System.MaxHP: "3"}}, {Do: "begin"}, {Do: "end"}} {
		c.server.Check(c.play(c.open(gone), step))
	}
	c.server.Check(journal.AddLoot(ctx, c.app, app.IdempotencyKey{}, gone, rules.Values{"body": `"a tail"`}))
	must(campaigns.BinEncounter(ctx, c.app, gone, true))
	c.server.Check(campaigns.PurgeEncounter(ctx, c.app, gone))
	c.server.Check(campaigns.Configure(ctx, c.app, c.id, c.player.Options(c.camp.State.System)))

	c.server.Check(library.Kind.Save(ctx, c.app, catalog.Form{CampaignID: c.id}, catalog.Edited{}, rules.Values{"name": `"<zap>"`, "damage": `"1d4"`}))

	last := must(campaigns.CreateEncounter(ctx, c.app, app.IdempotencyKey{}, c.id, "Last <i>stand</i>"))
	c.server.Check(pages.SaveRoom(ctx, c.app, app.IdempotencyKey{}, last, 0, rules.Values{"place": `"Lair"`, "body": `"So dark"`}))
	lair := pages.Show{PageID: must(pages.Named(ctx, c.app, c.id, "Lair")), Share: true}
	c.server.Check(pages.SetShow(ctx, c.app, app.IdempotencyKey{}, c.id, lair))
	c.server.Check(c.app.Write(ctx, func(tx *app.Tx) error {
		return tx.DB.SavePlayerNotes(c.id, db.PlayerNotes{Character: 1, Revision: 2, Body: "My [[Lair]]"})
	}))
	c.server.Check(c.act(c.open(last), "map", rules.Values{"radius": "5"}))
	for range 60 {
		c.server.Check(c.play(c.open(last), c.player.Command(c.open(last).State)))
	}
	for c.open(last).Pending == nil {
		c.server.Check(fight.Act(ctx, c.app, refOf(c.open(last)), c.player.Command(c.open(last).State)))
	}
}

// A home is a campaign on one server, as its GM sees it.
type home struct {
	*webtest.Client
	t  *testing.T
	id int64
}

func (h home) fights() []int64 {
	ids := []int64{must(h.App.Campaign(h.t.Context(), h.id)).CampID}
	for _, e := range must(campaigns.Encounters(h.t.Context(), h.App, h.id)) {
		ids = append(ids, e.ID)
	}
	return ids
}

var (
	tokens = regexp.MustCompile(`[A-Z2-7]{26}|127\.0\.0\.1:\d+`)
	ids    = regexp.MustCompile(`(/campaigns/|/fights/|/actions/|/journal/|/pages/|entry=|pages-|change[=-]|from=|manage-|rename-|purge-(?:[a-z]+-)?|id="a|entry-|working-|name="(?:undo|redo|head|page)" value=")\d+`)
)

// pages lists every page and download, without ids and tokens.
func (h home) pages() (pages []string) {
	link := must(h.App.Campaign(h.t.Context(), h.id)).Link
	paths := []string{"/p/" + link, "/p/" + link + "/table", "/p/" + link + "/journal", "/p/" + link + "/pages", "/p/" + link + "/search?q=so"}
	for _, tail := range []string{"", "/party", "/treasure", "/calendar", "/journal", "/pages", "/search?q=so", "/search?q=page", "/bestiary", "/powers", "/settings", "/roster.csv", "/ledger.csv"} {
		paths = append(paths, fmt.Sprintf("/campaigns/%d%s", h.id, tail))
	}
	for i, id := range h.fights() {
		for _, tail := range []string{"", "/log", "/report", "/scenario.json"}[:2+2*min(i, 1)] {
			paths = append(paths, fmt.Sprintf("/fights/%d%s", id, tail))
		}
	}
	for _, path := range append(paths, "/bin") {
		page := strings.ReplaceAll(h.Get(path).Want(http.StatusOK).Body, link, "link")
		pages = append(pages, ids.ReplaceAllString(tokens.ReplaceAllString(page, "token"), "$1#"))
	}
	return pages
}

// rewind undoes and redoes in every fight and in the bestiary, and lists what came of each step.
func (h home) rewind() (outcomes []string) {
	ctx := h.t.Context()
	for _, id := range h.fights() {
		if waiting := must(h.Stored(id)).Pending; waiting != nil {
			h.Check(fight.Answer(ctx, h.App, app.IdempotencyKey{}, id, fight.Reply{Question: waiting.Question, Cancel: true}))
		}
		for _, step := range "rruuuuuuuuuuuurrrrrrrr" {
			move := fight.Undo
			if step == 'r' {
				move = fight.Redo
			}
			err := move(ctx, h.App, app.FightForm{FightID: id, Revision: 1 << 40})
			f := must(h.Stored(id))
			outcomes = append(outcomes, fmt.Sprint(err, f.Head.Label, string(bytesOf(h.t, f.State))))
		}
	}
	for range 3 {
		err := bestiary.Kind.Reverse(ctx, h.App, catalog.Form{CampaignID: h.id}, must(bestiary.Kind.Read(ctx, h.App, h.id)).Undo.ID, false)
		outcomes = append(outcomes, fmt.Sprint(err, must(bestiary.Kind.Read(ctx, h.App, h.id)).Entries))
	}
	return outcomes
}

func wantSame(t *testing.T, what string, want, have []string) {
	t.Helper()
	if len(want) != len(have) {
		t.Fatalf("%s: there are %d, want %d", what, len(have), len(want))
	}
	for i := range want {
		if want[i] != have[i] {
			t.Fatalf("%s differ at %d:\n%.3000s", what, i, cmp.Diff(strings.Split(want[i], "<"), strings.Split(have[i], "<")))
		}
	}
}

func TestExportThenImportIsExact(t *testing.T) {
	inRandomCampaigns(t, func(t *testing.T, c *randomCampaign) {
		for i := range 200 {
			if c.move(); i%6 == 0 {
				c.keepBooks()
				c.keepPages()
				c.keepHome()
			}
		}
		c.leaveLooseEnds()
		first, second := home{c.server.GM(), t, c.id}, home{Client: webtest.Start(t).GM(), t: t}
		file := first.Export(first.id)
		for _, kind := range []string{"map", "ending", "entry", "creature", "bestiary_change", "power", "power_change", "waiting", "page", "room", "show", "player_notes", "hoard", "home"} {
			if !strings.Contains(unpacked(file), `"`+kind+`":{`) {
				t.Errorf("the campaign has no %s", kind)
			}
		}

		// The second server has used these ids before.
		used := second.ImportCampaign(file)
		second.Check(campaigns.BinCampaign(t.Context(), second.App, used, true))
		second.Check(campaigns.PurgeCampaign(t.Context(), second.App, used))
		second.id = second.ImportCampaign(file)

		sameFiles := func() {
			t.Helper()
			if a, b := first.Export(first.id), second.Export(second.id); !slices.Equal(a, b) {
				t.Fatalf("the files differ:\n%.3000s", cmp.Diff(unpacked(a), unpacked(b)))
			}
		}
		sameFiles()
		wantSame(t, "the pages", first.pages(), second.pages())
		wantSame(t, "undo and redo", first.rewind(), second.rewind())
		sameFiles()
	})
}

// A campaign that this release can reach must never be refused by it.
func TestExtremeButHonestStatesImport(t *testing.T) {
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			t.Parallel()
			c := newRandomCampaign(t, system, 1)
			id := must(campaigns.CreateEncounter(t.Context(), c.app, app.IdempotencyKey{}, c.id, strings.Repeat("𝕏", 80)))
			c.server.Check(c.act(c.open(id), "add", rules.Values{"name": rules.Text(strings.Repeat("n", 56)), "count": "12", system.MaxHP: "999"}))
			c.server.Check(c.act(c.open(id), "begin", nil))
			for range 15 {
				c.server.Check(c.play(c.open(id), rules.Command{Do: "hit", Anyway: true, Args: rules.Values{"target": "1", "damage": rules.Int(system.Action("hit").Fields.Find("damage").Max)}}))
			}
			for range 8 {
				c.server.Check(party.PassTime(t.Context(), c.app, refOf(c.camp), rules.Values{"days": "3650"}, true))
			}
			gm := c.server.GM()
			if file := gm.Export(c.id); !slices.Equal(file, gm.Export(gm.ImportCampaign(file))) {
				t.Error("the files differ")
			}
		})
	}
}
