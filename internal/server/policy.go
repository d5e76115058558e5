package server

import "net/http"

// policy is the headers of every answer. They are shared between answers, so they are set and never added to.
var policy = http.Header{
	// A pack's sprites are data: pictures.
	"Content-Security-Policy": {"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
	// Paths hold keys. With no-referrer, a browser would send its forms from the origin "null".
	"Referrer-Policy":              {"strict-origin"},
	"X-Content-Type-Options":       {"nosniff"},
	"Cross-Origin-Opener-Policy":   {"same-origin"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
	"Permissions-Policy":           {"camera=(), microphone=(), geolocation=()"},
}

// onlyTLS has browsers keep to https for a year.
var onlyTLS = []string{"max-age=31536000"}
