package app

import (
	"crypto/rand"
	"sync"
	"time"

	"stagger/internal/campaignfile"
)

// UploadLife is how long a campaign file waits between its preview and its import.
const UploadLife = 30 * time.Minute

// uploadSlot keeps the latest campaign file, still packed, so that it is sent only once. A server has one GM,
// and one slot bounds the memory. It is not on disk, so a crash leaves nothing behind.
type uploadSlot struct {
	mu    sync.Mutex
	token string
	file  *campaignfile.File
}

func (s *uploadSlot) add(file *campaignfile.File) (token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	token = rand.Text()
	s.token, s.file = token, file
	time.AfterFunc(UploadLife, func() { s.drop(token) })
	return token
}

func (s *uploadSlot) find(token string) *campaignfile.File {
	s.mu.Lock()
	defer s.mu.Unlock()
	if token != s.token {
		return nil
	}
	return s.file
}

func (s *uploadSlot) drop(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if token == s.token {
		s.file = nil
	}
}
