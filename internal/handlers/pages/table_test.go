package pages_test

import (
	"net/http"
	"testing"
)

func TestAPagesSheetJoinsAFightWhichThePageThenLists(t *testing.T) {
	h := start(t)
	grik, ford := h.write("Grik", "", "f.kind", "person"), h.NewFight(h.id, "Ford")
	h.Get(grik+"/sheet?from=dragonfly+of+nowhere").Shows(".notice", "No sheet")
	h.Post(grik+"/sheet", "revision", "0", "f.name", "Grik", "f.max_hp", "2d8", "f.ac", "6").Want(http.StatusOK).Shows("#sheet", "2d8")
	h.Post(grik+"/join", "fight", idOf(ford.Path(""))).Want(http.StatusOK).Shows("#roster", "Grik")
	h.edit(grik, "f.title", "Grik the Great").Shows("#fights", "Ford")
	h.search("grik").Shows(".hits", "Ford")
	ford.Send("/undo").Want(http.StatusOK)
	wantText(t, h.Get(grik), "#fights", "")
}

func TestAnEncounterHasItsRoomOnItsScreenAndInItsCopy(t *testing.T) {
	h := start(t)
	keep := h.write("The Keep", "", "f.kind", "place")
	room := h.Post(keep+"/fights", "f.name", "Gate").Want(http.StatusOK)
	h.Post(room.Path, "revision", "0", "f.body", "lost").Want(http.StatusConflict).Shows("#room-body", "lost")
	h.Post(room.Path, "revision", "1", "f.place", "The Keep", "f.body", "A **rusted** gate").Want(http.StatusOK)
	copied := h.Post(room.Find("#to-fight").AttrOr("href", "") + "/copy")
	copied.Shows("#room", "The Keep", "A rusted gate")
	wantText(t, h.Get(keep), "#fights .title", "Gate (copy) Gate")
}

func TestShowPutsAPageOrAPictureOnThePhonesAndTheDisplay(t *testing.T) {
	h := start(t)
	face := h.picture(50)
	duke := h.write("Duke", "Tall. %%A vampire. ![](picture:"+face+")%%")
	show, phone := h.CampaignPath("/show"), h.Phone("Mara")
	h.Post(show, "page", idOf(duke)).Want(http.StatusConflict)
	h.Post(show, "page", idOf(duke), "share", "true", "back", duke).Shows("#showing", "Duke")
	for _, tail := range []string{"", "/table"} {
		phone.Get(h.Link()+tail).Shows("#shown", "Duke", "Tall.").Lacks("vampire", face)
	}
	h.Post(duke + "/unshare")
	phone.Get(h.Link()).Lacks("Duke")

	phone.Get(h.Link() + "/pictures/" + face).Want(http.StatusNotFound)
	h.Post(show, "picture", face).Want(http.StatusOK)
	h.Restart()
	phone.Get(phone.Get(h.Link()+"/table").Find("#shown img").AttrOr("src", "/none")).Want(http.StatusOK)
	h.Post(show, "back", "//elsewhere.invalid/").Want(http.StatusOK).Lacks("being shown")
	phone.Get(h.Link() + "/pictures/" + face).Want(http.StatusNotFound)
}
