package importer_test

import (
	"strings"
	"testing"

	"stagger/internal/importer"
)

func outrider(t *testing.T, changes ...string) result {
	t.Helper()
	return read(t, "gurps", strings.NewReplacer(changes...).Replace(fixture(t, "outrider.gcs")))
}

func (r result) arms(t *testing.T, want string) result {
	t.Helper()
	if got := importer.Cell(*r.system.Sheet.Find("weapons"), r.sheets[0]["weapons"]); !strings.Contains(got, want) {
		t.Errorf("the weapons lack %q:\n%s", want, got)
	}
	return r
}

func TestAGCSFileGivesWhatTheFourthEditionUses(t *testing.T) {
	outrider(t).
		gives("will per fp max_fp sm db hard_to_kill hard_to_subdue tech_level", "12 | 13 | 11 | 13 | -1 |  | 2 | 1 | 6").
		gives("skills", "First Aid 12; Guns (Rifle) 15; Stealth 13").
		gives("weapons", "Carbine: skill 15, 3d6, pi, range 150/1850, item Carbine, bullet, acc 3, rof 3, recoil 2, "+
			"bulk -4, capacity 7, reload 3; Sabre: skill 14, 1d6+1, cut, reach 1, parry 11, item Sabre, fencing; "+
			"Striker (Spurs): skill 11, 1d6-2, cut, reach 0, parry 0, natural").
		warns("traits are not played", "Combat Reflexes")
}

func TestARangedWeaponsFiguresAreReadInEachNotation(t *testing.T) {
	outrider(t, `"accuracy": "3"`, `"accuracy": "5+2"`).arms(t, "acc 7")
	outrider(t, `"rate_of_fire": "3"`, `"rate_of_fire": "2x9"`).arms(t, "rof 2, pellets 9")
	outrider(t, "6+1(3)", "5(3i)").arms(t, "capacity 5, reload 15").warns("one shot in 3 turns")
	outrider(t, "6+1(3)", "plenty").arms(t, "bulk -4;").warns("never runs out")
	outrider(t, "150/1,850", "x15/x20").arms(t, "range 165/220, item Carbine, arrow")
	outrider(t, "150/1,850", "100").arms(t, "range 0/100,")
	outrider(t, "150/1,850", "1/2 mi").arms(t, "range 1760/3520,")
	outrider(t, "150/1,850", "sight").warns("“sight” cannot be read")
	outrider(t, `"level": 15, "damage"`, `"level": 15, "range": "9/18", "damage"`).arms(t, "range 9/18,")
	outrider(t, `"id": "W3"`, `"id": "a3", "type": "ranged_weapon"`).arms(t, "range 150/1850")
	outrider(t, "6+1(3)", "T(1)").arms(t, "item Carbine, thrown")
	outrider(t, "6+1(3)", "T", `"quantity": 1`, `"quantity": 4`).arms(t, "bulk -4, capacity 4")
}

func TestInjuryToleranceIsReadWhereverTheFileNamesIt(t *testing.T) {
	const keepsake = `"Keepsake"`
	outrider(t, keepsake, `"Injury Tolerance (Unliving, No Blood)"`).gives("tolerance no_blood", "unliving | yes")
	outrider(t, keepsake, `"Homogeneous"`).gives("tolerance", "homogenous")
	outrider(t, keepsake, `"Injury Tolerance", "local_notes": "Diffuse"`).gives("tolerance", "diffuse")
	outrider(t, keepsake, `"Injury Tolerance", "modifiers": [{"name": "Diffuse", "disabled": true}, {"name": "Homogenous"}]`).
		gives("tolerance", "homogenous")
	outrider(t, keepsake, `"Injury Tolerance (No Neck)"`).gives("tolerance", "").warns("no neck")
	outrider(t, keepsake, `"Injury Tolerance (Spare Parts)"`).warns("Spare Parts")
	outrider(t, keepsake, `"Unliving", "disabled": true`).gives("tolerance", "")
}

func TestSizeAndAShieldsDBComeFromFeatures(t *testing.T) {
	outrider(t, `"equipped": false`, `"equipped": true`).gives("db dodge", "1 | 10")
	outrider(t, `"Keepsake"`, `"Gigantism", "features": [{"type": "attribute_bonus", "attribute": "sm", "amount": 2}]`).
		gives("sm", "1")
}

func TestAPlaceholderThatWasNeverFilledInIsDropped(t *testing.T) {
	outrider(t, `"Body Part": "Spurs"`, "").arms(t, "Striker: skill 11")
}

func TestAGolemWithNoFPIsNotTired(t *testing.T) {
	golem := outrider(t, `"value": 13, "current": 11`, `"value": 0, "current": 0`, "[10, 9,", "[8, 7,")
	golem.gives("max_fp dodge", "0 | 8")
}

func TestRangesAndSkillsAreReadFromASpreadsheet(t *testing.T) {
	read(t, "gurps", "Name,HP,FP,Skills,Weapons\nIda,11,9/12,\"Stealth-12, Bow 14\",\"Bow: skill 14, 1d imp, range 20/250\"").
		gives("fp max_fp skills", "9 | 12 | Bow 14; Stealth 12").arms(t, "range 20/250")
}
