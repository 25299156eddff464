package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func answerFrom(phone *webtest.Client, f webtest.Fight, question, answer string) webtest.Page {
	return phone.Do(phone.Request(f.Link(), webtest.Form("do", "answer", "question", question, "answer", answer)))
}

func lettingPlayersRoll(f webtest.Fight) webtest.Fight {
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true", "f.server_rolls", "true").Want(http.StatusOK)
	return f
}

func TestAPlayerAnswersOnlyTheirOwnOpenQuestionAndOnce(t *testing.T) {
	f := lettingPlayersRoll(arena(t))
	osric, mara := f.Phone("Osric"), f.Phone("Mara")
	f.Act("attack", "by", "Osric", "target", "Lion").Shows(".question", "Waiting for Osric's player")
	f.Restart()

	// The number needed would give away the lion's armour.
	question := osric.Get(f.Link()).Shows(".ask", "To hit", "1d20").Lacks("needing", "THAC0 20,").Value("[name=question]")
	mara.Get(f.Link()).Shows("#waiting", "Osric").Lacks(question)
	answerFrom(mara, f, question, "20").Want(http.StatusForbidden)
	answerFrom(osric, f, question, "21").Want(http.StatusUnprocessableEntity).Shows("#notice", "cannot show 21")
	answerFrom(osric, f, question, "19").Want(http.StatusOK).Shows(".ask", "Damage")
	answerFrom(osric, f, question, "6").Want(http.StatusConflict)

	drawnWhileWaiting := f.Step("next")
	answerFrom(osric, f, f.Question(), "").Want(http.StatusOK).Shows("#log", "Osric hits Lion.")
	f.Script(f.Path("/act"), drawnWhileWaiting).Want(http.StatusOK)
}

func TestAPlayerIsToldATargetNumberOfTheirOwn(t *testing.T) {
	f := lettingPlayersRoll(arena(t))
	osric := f.Phone("Osric")
	f.Act("hit", "target", "Osric", "damage", "26")
	osric.Get(f.Link()).Shows(".ask", "Wisdom", "6 or less")
	f.Answer("7").Shows("#log", "Unconscious")
	osric.Get(f.Link()).Lacks(`class="card ask"`)
}

func TestNoPhoneIsAskedUnlessTheCampaignAllowsIt(t *testing.T) {
	f := arena(t)
	osric := f.Phone("Osric")
	before := osric.Get(f.Link()).Body
	f.Act("attack", "by", "Osric", "target", "Lion")
	if osric.Get(f.Link()).Body != before {
		t.Error("the GM's question reached the phone")
	}
	answerFrom(osric, f, f.Question(), "20").Want(http.StatusForbidden)
}

func TestNobodyWaitsForACharacterWithoutAPhoneOrForASecretRoll(t *testing.T) {
	f := lettingPlayersRoll(arena(t))
	f.Phone("Osric")
	f.Act("attack", "by", "Mara", "target", "Lion").Shows("#log", "Mara attacks Lion")
	f.Act("roll", "target", "Osric", "dice", "d20", "secret", "true").Shows("#log", "Osric rolls 1d20 in secret")
	f.Act("roll", "target", "Osric", "dice", "d20", "for", "a save").Shows(".question", "Waiting for Osric's player")
}

func TestAGURPSPlayerChoosesTheirDefence(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Swords", "gurps"), "Duel")
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true")
	for name, side := range map[string]string{"Knight": "party", "Bandit": "foes"} {
		f.Act("add", "name", name, "side", side, "max_hp", "12", "weapons.0.name", "sword", "weapons.0.skill", "14", "weapons.0.damage", "1d+2", "weapons.0.type", "cut")
	}
	f.Act("begin")
	knight := f.Phone("Knight")
	f.Act("attack", "by", "Bandit", "target", "Knight")
	f.Answer("10")

	dodge := knight.Get(f.Link()).Shows(".ask", "Parry", "Dodge").Find(".ask button:contains(Dodge)").AttrOr("value", "")
	answerFrom(knight, f, f.Question(), dodge).Want(http.StatusOK).Shows(".ask", "3d6", "8 or less")
	answerFrom(knight, f, f.Question(), "8").Want(http.StatusOK)
	f.WantState("Knight", "hp", "12")
}
