package handlers

import (
	"context"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"stagger/internal/app"
	"stagger/internal/playerview"
	"stagger/internal/views/player"
)

// boardCache lets fifty phones share one reading of a campaign, and those with the same characters one rendering.
type boardCache struct {
	mu      sync.Mutex
	changes uint64
	byLink  map[string]*boards
}

type boards struct {
	table    app.Table
	rendered map[string]string // by audience
}

// A board is the live part of a player's page.
type board struct {
	campaignID int64
	campaign   string
	html       string
}

// boardsOf reads a campaign, unless nothing has changed since it was last read. The caller holds the cache's lock.
func (s *server) boardsOf(ctx context.Context, link string) (*boards, error) {
	cache := &s.boards
	if changes := s.app.Live.Changes(); cache.byLink == nil || changes != cache.changes {
		cache.byLink, cache.changes = map[string]*boards{}, changes
	}
	if cache.byLink[link] == nil {
		table, err := s.app.Table(ctx, link)
		if err != nil {
			return nil, err
		}
		cache.byLink[link] = &boards{table, map[string]string{}}
	}
	return cache.byLink[link], nil
}

// board draws what a device sees through a link. The table display has no device.
func (s *server) board(ctx context.Context, link, device string, display bool) (board, error) {
	s.boards.mu.Lock()
	defer s.boards.mu.Unlock()
	b, err := s.boardsOf(ctx, link)
	if err != nil {
		return board{}, err
	}
	held, audience, draw := []string(nil), "display", player.Display
	if !display {
		held = b.table.Held(device)
		audience, draw = "phone\n"+strings.Join(held, "\n"), player.Board
	}
	if b.rendered[audience] == "" {
		b.rendered[audience], err = drawBoard(ctx, draw, b.table.For(held))
	}
	return board{b.table.CampaignID, b.table.Campaign(), b.rendered[audience]}, err
}

func drawBoard(ctx context.Context, draw func(playerview.View) templ.Component, view playerview.View) (string, error) {
	html, err := templ.ToGoHTML(context.WithoutCancel(ctx), draw(view))
	return string(html), err
}

// terrain draws the public terrain behind a link, if it is still of that version.
func (s *server) terrain(ctx context.Context, link, version string) (templ.Component, error) {
	s.boards.mu.Lock()
	defer s.boards.mu.Unlock()
	b, err := s.boardsOf(ctx, link)
	if err != nil {
		return nil, err
	}
	audience := "terrain\n" + version
	if b.rendered[audience] == "" {
		terrain, current := b.table.Terrain(version)
		if !current {
			return nil, errOldTerrain
		}
		html, err := templ.ToGoHTML(context.WithoutCancel(ctx), player.Terrain(terrain))
		if err != nil {
			return nil, err
		}
		b.rendered[audience] = string(html)
	}
	return templ.Raw(b.rendered[audience]), nil
}
