package browsers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Everything but the loopback address goes to the dead end, and no name is looked up.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]d);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.startup.page", 0);
`

// marionette speaks Firefox's own form of WebDriver: each message is its length, a colon, and a JSON array.
type marionette struct {
	conn   net.Conn
	reader *bufio.Reader
	sent   int
}

func firefox(t *testing.T) driver {
	profile := scratch(t)
	preferences := fmt.Sprintf(firefoxPreferences, deadEnd(t).Listener.Addr().(*net.TCPAddr).Port)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	launch(t, command(t, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile))

	m := &marionette{}
	eventually(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			m.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = m.conn.Close() })
	m.reader = bufio.NewReader(m.conn)
	_, err := m.receive() // its greeting
	check(t, err)
	_, err = m.do(order{name: "NewSession"}, arguments{})
	check(t, err)
	return m
}

func (m *marionette) receive() ([]byte, error) {
	_ = m.conn.SetReadDeadline(time.Now().Add(patience)) // a closed connection fails the read too
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.reader, message)
	return message, err
}

func (m *marionette) do(o order, args arguments) (json.RawMessage, error) {
	m.sent++
	message, err := json.Marshal([]any{0, m.sent, "WebDriver:" + o.name, args})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	message, err = m.receive()
	if err != nil {
		return nil, err
	}
	var failure *struct{ Error, Message string }
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(message, &[]any{new(int), new(int), &failure, &result}); err != nil {
		return nil, err
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %s: %s", o.name, failure.Error, failure.Message)
	}
	return result.Value, nil
}
