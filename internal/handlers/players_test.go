package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"stagger/internal/lan"
	"stagger/internal/webtest"
)

func TestAPlayerSeesTheirOwnCardInPlainWordsAndFoesWithoutNumbers(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Osric")
	stream := phone.Stream(f.Link() + "/stream")
	stream.Next().Shows("#turn", "Your turn")
	f.Act("hit", "by", "Lion", "target", "Osric", "damage", "12")
	stream.Next().Shows(".own", "10/22", "Stunned: you miss your next turn.", "Bleeding 1 a round.").Shows(".side", "Mara 20/20", "Lion unhurt")
	f.Act("hit", "by", "Mara", "target", "Lion", "damage", "7")
	stream.Next().Shows(".side", "Lion hurt").Shows("#log", "Mara hits Lion.").Lacks("33", "26", "claw")
}

func TestAPhoneDoesNotCallACharacterWhoCannotAct(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Osric")
	f.Act("hit", "target", "Osric", "damage", "12")
	phone.Get(f.Link()).Shows("#turn", "You cannot act this turn")
	f.Act("hit", "target", "Osric", "damage", "40")
	phone.Get(f.Link()).Shows("#turn", "Party to act").Lacks("Your turn")
}

func TestSecretsAloneLeaveAPlayersPageAndStreamByteForByteTheSame(t *testing.T) {
	f := arena(t)
	f.Send("/dice", "on", "true")
	f.Act("hit", "by", "Mara", "target", "Lion", "damage", "2")
	phone := f.Phone("Mara")
	addresses := []string{f.Link(), f.Link() + "/table"}
	var pages []string
	var streams []*webtest.Stream
	for _, address := range addresses {
		pages, streams = append(pages, phone.Get(address).Body), append(streams, phone.Stream(address+"/stream"))
		streams[len(streams)-1].Next()
	}
	first := phone.Stream(f.Link() + "/stream").Next().Body

	other := f.NewFight(f.Now().CampaignID, "The secret crypt")
	secrets := []func(){
		func() { f.Act("add", "name", "2 lions", "max_hp", "9", "hidden", "true") },
		func() { f.Act("add", "name", "Spy", "max_hp", "30", "side", "cultists", "hidden", "true") },
		func() { f.Act("hit", "by", "Lion 2", "target", "Spy", "damage", "12") },
		func() { f.Act("condition", "target", "Lion 3", "add", "asleep") },
		func() { f.Act("edit", "target", "Lion", "ac", "2", "hp", "29", "notes", "a cursed prince") },
		func() { f.Act("effect", "target", "Mara", "name", "cursed", "lasts", "9", "secret", "true") },
		func() { f.Act("standing", "target", "Lion 2", "as", "fled") },
		func() { f.Send("/undo") },
		func() { other.Act("add", "name", "Wight", "max_hp", "20") },
		func() { f.Post(other.Path("/rename"), "f.name", "The deeper crypt") },
		func() {
			// More of them than the public log is long.
			for range 20 {
				f.Act("roll", "dice", "2d6", "for", "morale", "secret", "true")
			}
		},
	}
	for i, secret := range secrets {
		secret()
		for j, address := range addresses {
			if now := phone.Get(address).Body; now != pages[j] {
				t.Fatalf("secret %d changed %s:\n%s\nfrom\n%s", i, address, now, pages[j])
			}
		}
	}
	if again := phone.Stream(f.Link() + "/stream").Next().Body; again != first {
		t.Error("a new stream starts differently")
	}
	// The open streams were silent: the very next thing that they carry is the next public change.
	f.Act("roll", "dice", "1d1", "for", "luck")
	for _, stream := range streams {
		stream.Next().Shows("#log", "The GM rolls 1d1 for luck: 1.").Lacks("morale", "Spy", "ultists", "cursed", "crypt")
	}
}

func TestAHiddenAttackerIsSomethingAndItsTurnIsNotAnnounced(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Mara")
	f.Act("add", "name", "Spy", "max_hp", "30", "side", "cultists", "hidden", "true")
	f.Act("next")
	before := phone.Get(f.Link()).Shows("#turn", "Foes").Body
	f.Act("next").Shows("#turn", "Cultists")
	if phone.Get(f.Link()).Body != before {
		t.Error("the hidden side's turn changed the page")
	}
	f.Act("hit", "by", "Spy", "target", "Mara", "damage", "2")
	phone.Get(f.Link()).Shows("#log", "Something hits Mara for 2.").Lacks("Spy", "ultists")
	f.Act("reveal", "target", "Spy")
	phone.Get(f.Link()).Shows("#turn", "Cultists").Shows("#log", "Spy appears.", "Something hits Mara")
}

func TestPublicNumbersHaveNoGaps(t *testing.T) {
	f := arena(t)
	phone := f.Phone()
	f.Act("add", "name", "3 goblins", "max_hp", "4", "hidden", "true")
	f.Act("reveal", "target", "Goblin 3")
	phone.Get(f.Link()).Shows(".side", "Goblin unhurt").Lacks("Goblin 3", "Goblin 1")
	f.Act("reveal", "target", "Goblin 1").Shows("#target", "players see “Goblin 2”")
	phone.Get(f.Link()).Shows(".side", "Goblin 1", "Goblin 2").Lacks("Goblin 3")
}

func TestThePreviewIsWhatAPlayerSees(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Mara")
	f.Act("hit", "by", "Lion", "target", "Mara", "damage", "6")
	if seen, shown := phone.Stream(f.Link()+"/stream").Next(), f.Stream(f.CampaignPath("/preview/stream?as=mara")).Next(); seen.Body != shown.Body {
		t.Errorf("the phone has\n%s\nand the preview\n%s", seen.Body, shown.Body)
	}
}

func TestRevokingTheLinkClosesItsStreamsAndFreesItsCharacters(t *testing.T) {
	f := arena(t)
	phone, old := f.Phone("Mara"), f.Link()
	stream := phone.Stream(old + "/stream")
	stream.Next()
	f.Post(f.CampaignPath("/link/revoke")).Shows("main", "revoked")
	stream.WantEnd()
	phone.Get(old).Want(http.StatusNotFound).Shows("main", "Ask your GM").Lacks("Marches")
	phone.Get("/p/").Want(http.StatusNotFound)

	f.Post(f.CampaignPath("/link"))
	phone.Get(old).Want(http.StatusNotFound)
	phone.Get(f.Link()).Shows("#picker", "Mara").Lacks("another phone")
}

func TestTheJoinAddressIsOneThatAPhoneCanReach(t *testing.T) {
	f := arena(t)
	address := func(host string) string {
		request := f.Request(f.CampaignPath("/players"), nil)
		for _, cookie := range f.HTTP.Jar.Cookies(request.URL) {
			request.AddCookie(cookie)
		}
		request.Host = host
		return strings.TrimSuffix(f.Do(request).Text("#players-link"), f.Link())
	}
	f.Get(f.CampaignPath("/players")).Shows(".notice", "Phones cannot reach")
	f.Config.LAN = func() lan.Network { return lan.Network{Hosts: []string{"192.0.2.7", "192.0.2.8"}, InContainer: true} }
	f.Restart()
	f.Get(f.CampaignPath("/players")).Shows(".notice", "the container's own address")
	for host, want := range map[string]string{
		"localhost:8080": "http://192.0.2.7:8080", "[::1]:81": "http://192.0.2.7:81", "127.0.0.1": "http://192.0.2.7", "box.test:8080": "http://box.test:8080",
	} {
		if got := address(host); got != want {
			t.Errorf("coming by %s gives %s, want %s", host, got, want)
		}
	}
	f.Post("/server/address", "f.address", "a/b").Want(http.StatusUnprocessableEntity).Shows("#address", "Use a host", "Use 192.0.2.8")
	for picked, want := range map[string]string{"192.0.2.8": "http://192.0.2.8:8080", "HTTP://Box.test:81/": "http://box.test:81", "": "http://192.0.2.7:8080"} {
		f.Post("/server/address", "f.address", picked).Want(http.StatusOK)
		if got := address("localhost:8080"); got != want {
			t.Errorf("picking %q gives %s, want %s", picked, got, want)
		}
	}
	f.Config.BaseURL = "https://fights.test/"
	f.Restart()
	if got := address("box.test"); got != "https://fights.test" {
		t.Errorf("with a base URL: %s", got)
	}
}

func TestACharacterBelongsToOnePhoneUntilReleased(t *testing.T) {
	f := arena(t)
	first, second := f.Phone("Mara", "Osric"), f.Phone()
	first.Get(f.Link()).Shows(".own h2", "Mara", "Osric")
	send := func(do, character string) webtest.Page {
		return second.Do(second.Request(f.Link(), webtest.Form("do", do, "character", character)))
	}
	send("claim", "mara").Want(http.StatusConflict).Shows("#notice", "Another phone has Mara")
	send("give_up", "mara").Want(http.StatusForbidden)
	send("claim", "lion").Want(http.StatusConflict)

	f.Act("edit", "target", "Osric", "name", "Osric the Bold")
	f.Post(f.CampaignPath("/release"), "character", "mara")
	send("claim", "mara").Want(http.StatusOK).Shows(".own h2", "Mara")
	if held := first.Get(f.Link()).Text(".own h2"); held != "Osric the Bold" {
		t.Errorf("the first phone holds %q", held)
	}
}

func TestTheTableDisplayGivesOneLineToFoesWhoLookAlike(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "37 rats", "max_hp", "8")
	f.Act("add", "name", "2 rats", "max_hp", "8", "hidden", "true")
	f.Act("hit", "target", "Rat 5", "damage", "2")
	display := f.Stranger().Get(f.Link()+"/table").Shows(".side li", "36 × Rat", "Rat 5", "stunned", "Mara")
	if lines := display.Find(".side li").Length(); lines != 5 {
		t.Errorf("%d lines", lines)
	}
}
