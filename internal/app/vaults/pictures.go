package vaults

import (
	"bytes"
	"context"
	"errors"
	"io"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/vault"
	"stagger/internal/wiki"
)

// shownIn lists the pictures of a vault that some of its texts show.
func shownIn(v *vault.Vault, texts []string) (shown []*vault.Picture) {
	wanted := map[string]bool{}
	for _, text := range texts {
		for _, standIn := range wiki.Pictures(text) {
			wanted[standIn] = true
		}
	}
	for _, file := range v.Pictures {
		if wanted[file.StandIn] {
			shown = append(shown, file)
		}
	}
	return shown
}

// namePictures finds what the pictures in some texts are called once they are stored, by their stand-ins.
// A name is a hash, so it tells a picture that was swapped. One that is damaged gets none.
func namePictures(
	ctx context.Context, a *app.App, campaignID int64, v *vault.Vault, texts []string,
) (map[string]string, error) {
	names := map[string]string{}
	for _, file := range shownIn(v, texts) {
		name, _, err := readPicture(ctx, a, campaignID, file)
		if err == nil {
			names[file.StandIn] = name
		} else if _, damaged := errors.AsType[*rules.Refusal](err); !damaged {
			return nil, err
		}
	}
	return names, nil
}

// readPicture gives a file's stored name. It also prepares the file, unless that is just what the campaign exported.
func readPicture(
	ctx context.Context, a *app.App, campaignID int64, file *vault.Picture,
) (name string, prepared *picture.Picture, err error) {
	opened, err := file.Open()
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = opened.Close() }()
	exported, err := app.Read(ctx, a, func(tx *app.Tx) ([]byte, error) { return wholePicture(tx, campaignID, file.StandIn) })
	if err != nil {
		return "", nil, err
	}
	var from io.Reader = opened
	if exported != nil && int64(len(exported)) == file.Size() {
		data, err := io.ReadAll(opened)
		if err == nil && bytes.Equal(data, exported) {
			return file.StandIn, nil, nil
		}
		from = bytes.NewReader(data)
	}
	prepared, err = pictures.Prepare(ctx, from, picture.ForPage)
	if err != nil {
		return "", nil, err
	}
	return prepared.Name, prepared, nil
}

// storePictures stores the tiles of some pictures, and gives their names by their stand-ins.
func (in *importing) storePictures(
	ctx context.Context, a *app.App, files []*vault.Picture, tiles *pictures.TileWriter,
) (map[string]string, error) {
	names, size := map[string]string{}, 0
	for _, file := range files {
		name, prepared, err := readPicture(ctx, a, in.CampaignID, file)
		if refusal, damaged := errors.AsType[*rules.Refusal](err); damaged {
			in.Failed = append(in.Failed, Row{Name: file.Path, Text: refusal.Reason})
			continue
		} else if err != nil {
			return nil, err
		}
		names[file.StandIn] = name
		if prepared == nil {
			continue
		}
		size += prepared.Size()
		if err := pictures.CheckRoom(ctx, a, in.CampaignID, size); err != nil {
			return nil, err
		}
		if err := tiles.AddAll(prepared); err != nil {
			return nil, err
		}
		in.pictures = append(in.pictures, prepared.Info)
	}
	return names, nil
}
