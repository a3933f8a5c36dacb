// Parts prepares the compiler and the interpreters, and lists the folders that hold them,
// for tests that use them without a browser. Run it from the top of the checkout.
package main

import (
	"fmt"
	"log"
	"strings"

	"gridwalk/web/internal/site"
)

func main() {
	folders, err := site.PartsFolders(".")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(folders, "\n"))
}
