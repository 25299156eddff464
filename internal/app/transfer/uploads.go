package transfer

import (
	"crypto/rand"
	"sync"
	"time"

	"stagger/internal/app"
	"stagger/internal/campaignfile"
)

// UploadLife is how long a campaign file waits between its preview and its import.
const UploadLife = 30 * time.Minute

// Uploads keeps the latest campaign file, still packed, so that it is sent only once. A server has one GM,
// and one slot bounds the space that waiting files take.
type Uploads struct {
	mu    sync.Mutex
	token string
	file  *campaignfile.File
	data  *app.Spooled
}

func (u *Uploads) add(file *campaignfile.File, data *app.Spooled) (token string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	token = rand.Text()
	u.empty()
	u.token, u.file, u.data = token, file, data
	time.AfterFunc(UploadLife, func() { u.drop(token) })
	return token
}

func (u *Uploads) find(token string) *campaignfile.File {
	u.mu.Lock()
	defer u.mu.Unlock()
	if token != u.token {
		return nil
	}
	return u.file
}

func (u *Uploads) drop(token string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if token == u.token {
		u.empty()
	}
}

func (u *Uploads) empty() {
	if u.data != nil {
		u.data.Close()
	}
	u.file, u.data = nil, nil
}
