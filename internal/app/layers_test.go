package app_test

import (
	"reflect"
	"testing"
	"time"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/catalog"
	"stagger/internal/app/fight"
	"stagger/internal/app/imports"
	"stagger/internal/app/journal"
	"stagger/internal/app/party"
	"stagger/internal/app/transfer"
	"stagger/internal/webtest"
)

func TestWhatTheViewsAreGivenHoldsNoDatabaseRow(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var visit func(path string, kind reflect.Type)
	visit = func(path string, kind reflect.Type) {
		if kind.PkgPath() == "stagger/internal/db" {
			t.Errorf("%s is a %s", path, kind)
		}
		if seen[kind] {
			return
		}
		seen[kind] = true
		switch kind.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			visit(path, kind.Elem())
		case reflect.Struct:
			for field := range kind.Fields() {
				if field.IsExported() {
					visit(path+"."+field.Name, field.Type)
				}
			}
		}
	}
	for _, given := range []any{
		fight.Screen{}, fight.Report{}, fight.LogPage{}, fight.CorrectionPreview{}, party.Roster{}, journal.Journal{},
		catalog.Catalog{}, imports.Preview{}, campaigns.Binned{}, transfer.Upload{},
	} {
		visit(reflect.TypeOf(given).String(), reflect.TypeOf(given))
	}
}

func TestACorrectionIsPreviewedWhileTheWriterIsBusy(t *testing.T) {
	gm := webtest.Start(t).GM()
	campaign := gm.NewCampaign("Marches", "adnd")
	camp, f := gm.Camp(campaign), gm.NewFight(campaign, "Ford")
	camp.Act("add", "name", "Mara", "max_hp", "30")
	f.Send("/join")
	f.Act("begin")
	f.Act("hit", "target", "Mara", "damage", "3")
	hit := f.Now().HeadID
	f.Act("end")
	camp.Act("heal", "target", "Mara", "amount", "1")

	obstacle := make(chan string, 1)
	gm.Check(gm.App.Write(t.Context(), func(*app.Tx) error {
		go func() {
			obstacle <- must(fight.PreviewCorrection(t.Context(), gm.App, f.ID, fight.Correction{ActionID: hit})).Obstacle
		}()
		select {
		case why := <-obstacle:
			if why == "" {
				t.Error("the preview did not find that Mara has changed since")
			}
		case <-time.After(webtest.Patience):
			t.Error("the preview waited for the writer")
		}
		return nil
	}))
}
