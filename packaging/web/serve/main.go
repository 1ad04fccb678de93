// Command serve shows a folder to this machine's browsers, for `make web`.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
)

func main() {
	port := flag.Int("port", 8080, "the port to listen on; 0 takes any free one")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: serve [-port N] FOLDER")
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("localhost:%d", *port))
	if err != nil {
		log.Fatalf("%v\nChoose another port with: make web PORT=8081", err)
	}
	fmt.Printf("Hirameki is at http://localhost:%d/ until you press Ctrl+C.\n", listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(flag.Arg(0)))))
}
