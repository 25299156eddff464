package handlers_test

import (
	"encoding/csv"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/scenario"
	"stagger/internal/webtest"
)

// postAt sends a plain form as a page drawn now would.
func postAt(f webtest.Fight, path string, pairs ...string) webtest.Page {
	return f.Do(f.Request(path, f.Drawn(pairs...)))
}

func foughtOut(t *testing.T) (camp, f webtest.Fight) {
	t.Helper()
	camp = campWith(t, "adnd")
	f = sally(camp, "Ford")
	f.Act("hit", "by", "Mara", "target", "Orc", "damage", "9")
	f.Act("end_round")
	f.Act("hit", "by", "Orc", "target", "Mara", "damage", "11")
	return camp, f
}

func TestTheReportShowsTheFightAndAwardsOnce(t *testing.T) {
	_, f := foughtOut(t)
	postAt(f, f.Path("/report/award")).Want(http.StatusUnprocessableEntity).Shows("main", "has not ended")
	f.Act("end")
	page := f.Get(f.Path("/report")).Want(http.StatusOK).Shows("#experience", "9 dealt × 10 + 11 taken × 20 + 220 shared", "= 530")
	if cells := page.Text("#damage tbody:first-of-type tr:nth-child(2) td"); cells != "19/30 9 11 1 1" {
		t.Errorf("Mara's hit points, dealt, taken, stuns and wounds are %s", cells)
	}
	if label := page.Find("svg.chart").AttrOr("aria-label", ""); !strings.Contains(label, "Mara: 30, 30, 19.") {
		t.Errorf("the chart shows %s", label)
	}
	f.Get(f.CampaignPath("/party")).Shows(".unawarded", "Ford")

	page = postAt(f, f.Path("/report/bonus"), "f.target", f.IDOf("Mara"), "f.points", "lots", "f.reason", "daring").Want(http.StatusUnprocessableEntity)
	if page.Value("#bonus-reason") != "daring" || page.Text("#bonus-points-problem") == "" || page.Find("#experience [checked]").Length() != 1 {
		t.Errorf("the bonus form lost what was typed: %s", page.Text("#experience"))
	}
	postAt(f, f.Path("/report/bonus"), "f.target", "", "f.points", "5", "f.reason", "x").Want(http.StatusUnprocessableEntity).Shows("#bonus-target-problem", "needed")
	postAt(f, f.Path("/report/bonus"), "f.target", f.IDOf("Mara"), "f.points", "1000", "f.reason", "a slip").Shows("#experience", "1530")
	postAt(f, f.Path("/report/bonus"), "f.target", f.IDOf("Mara"), "f.target", f.IDOf("Osric"), "f.points", "20", "f.reason", "daring")
	postAt(f, f.Path("/report/remove-bonus"), "f.target", f.IDOf("Mara"), "f.number", "1").Lacks("a slip")
	postAt(f, f.Path("/report/award")).Want(http.StatusOK)
	postAt(f, f.Path("/report/award")).Want(http.StatusUnprocessableEntity).Shows("main", "already been awarded")
	f.Get(f.CampaignPath("/party")).Shows("#characters", "550 XP", "20 XP").Lacks("unawarded")
	postAt(f, f.Path("/report/withdraw")).Want(http.StatusOK)
	f.Get(f.CampaignPath("/party")).Shows(".unawarded", "Ford").Lacks("<b>550</b>")
}

func TestThePlayersMarkdownHoldsNoSecret(t *testing.T) {
	_, f := foughtOut(t)
	f.Act("add", "name", "Lurker", "side", "cult", "max_hp", "8", "hidden", "true")
	f.Act("edit", "target", "Orc", "name", "Duke Varn", "alias", "*Stranger*", "notes", "a spy")
	f.Act("effect", "target", "Mara", "name", "geased", "lasts", "9", "secret", "true")
	f.Act("end")
	f.Post(f.Path("/report/loot"), "f.body", "40 gp\r\n\r\n# <b>a torc</b>", "f.shared", "true").Want(http.StatusOK)
	want := `# Ford

2 rounds.

## Party

- **Mara**: 19 of 30 hp, stunned, bleeds 1
- **Osric**: 30 of 30 hp

## Foes

- **\*Stranger\***: hurt

## Harm taken

- **Mara**: 11 damage, 1 stun, 1 wound

## Experience

- **Mara**: 530

## Loot

- 40 gp
- \# \<b\>a torc\</b\>
`
	page := f.Post(f.Path("/report/loot"), "f.body", "the torc is cursed").Shows("#loot", "the torc is cursed", "<b>a torc</b>")
	if diff := cmp.Diff(want, page.Find("#markdown").Text()); diff != "" {
		t.Error(diff)
	}
}

func TestAFightWithThePartyInItReplaysFromItsFile(t *testing.T) {
	camp, first := foughtOut(t)
	first.Act("end")
	f := sally(camp, "Second: ford/bridge")
	f.Act("end_round")
	page := f.Get(f.Path("/scenario.json")).Want(http.StatusOK)
	if name := page.Header.Get("Content-Disposition"); name != "attachment; filename=second-ford-bridge.json" {
		t.Error(name)
	}
	file, err := scenario.Read([]byte(page.Body), webtest.Systems)
	f.Check(err)
	report, err := file.Replay()
	f.Check(err)
	if hp, _ := report.Fight.Named("Mara").HitPoints(); hp != 17 || report.Failures() != nil {
		t.Errorf("Mara bleeds to %d hp: %v", hp, report.Failures())
	}
}

func TestAFormulaStaysTextInCSV(t *testing.T) {
	camp, f := foughtOut(t)
	f.Act("edit", "target", "Mara", "name", "=1+1", "notes", "a;=2+2\n@x")
	f.Act("end")
	f.Act("bonus", "target", "Osric", "points", "-5", "reason", "-fled, \"twice\"")
	f.Act("award")
	postAt(camp, camp.CampaignPath("/party/experience"), "f.target", camp.IDOf("Osric"), "f.points", "900", "f.reason", "before").Shows("#characters", "895 XP")
	earned := [][]string{
		{"Ford", "'=1+1", "530", "9 dealt × 10 + 11 taken × 20 + 220 shared (11 taken by party × 20, 1 of 1 shares)", "yes"},
		{"Ford", "Osric", "0", "0 dealt × 10 + 0 taken × 20", "yes"},
		{"Ford", "Osric", "-5", "'-fled, \"twice\"", "yes"},
	}
	for path, want := range map[string][][]string{
		f.Path("/ledger.csv"):         earned,
		f.CampaignPath("/ledger.csv"): append(earned, []string{"", "Osric", "900", "given between fights", "yes"}),
		f.CampaignPath("/roster.csv"): {
			{"'=1+1", "party", "yes", "19", "30", "bleeds 1", "530", "1", "", "a;'=2+2\n'@x"},
			{"Osric", "party", "yes", "30", "30", "", "895", "1", "", ""},
		},
	} {
		rows, err := csv.NewReader(strings.NewReader(f.Get(path).Want(http.StatusOK).Body)).ReadAll()
		f.Check(err)
		if last := len(rows[0]) - 1; rows[0][last] == "Whole sheet" {
			for i, row := range rows[1:] {
				if !strings.HasPrefix(row[last], "{") || strings.ContainsAny(row[last], ";\t\r\n") {
					t.Errorf("%s: a formula could start in %s", path, row[last])
				}
				rows[1+i] = row[:last]
			}
		}
		if diff := cmp.Diff(want, rows[1:]); diff != "" {
			t.Errorf("%s: %s", path, diff)
		}
	}
}

func TestNumbersBelowZeroHaveAMinusSignOnEveryPage(t *testing.T) {
	camp, f := foughtOut(t)
	f.Act("edit", "target", "Mara", "class", "cleric", "hp", "-2")
	f.Act("end")
	f.Act("bonus", "target", "Osric", "points", "-5", "reason", "fled")
	f.Act("award")
	f.Get(f.Path("/report")).Shows("#damage", "−2/30").Shows(".legend", "30 → −2").Shows("#markdown", "−2 of 30", "**Osric**: −5")
	f.Stranger().Get(f.Link()+"/journal").Shows("#experience", "Osric −5")
	next := encounterOf(camp, "Bridge")
	next.Script(next.Path("/dialogs/party"), nil).Shows("#dialog", "Mara, −2/30")
}
