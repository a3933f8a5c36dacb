package planner

import "slices"

// An exchanger improves a web by chains of exchanges, as Lin and Kernighan's method does a tour.
type exchanger struct {
	*endIndex
	known [][]offer // for each end, once it has been asked for
	// made is the links of the chain so far.
	made []offer
	// effort is the steps that may still be taken. A limit keeps the time linear.
	effort int
}

const (
	offersInChain = 14
	longestChain  = 4
	// dearLink is the price above which a link is worth replacing.
	dearLink = leavingLine + 3*oneCell

	leastEffort, effortPerUnit = 10_000_000, 400
	// Steps are counted in those of a walk along a path, which are the quickest.
	effortToTry, effortToFindOffers = 4, 400
)

func (w *web) exchange() {
	x := &exchanger{
		endIndex: w.index(func(e end) bool { return e != w.first }),
		known:    make([][]offer, len(w.holes)), effort: leastEffort + effortPerUnit*len(w.units),
	}
	// Short chains are tried everywhere first, since they keep most of the lines whole.
	for links := 2; links <= longestChain && x.effort > 0; links++ {
		for x.saveThreads(links) {
		}
	}
	for x.replaceDearLinks() {
		x.saveThreads(2)
	}
}

func (x *exchanger) saveThreads(links int) (improved bool) {
	for _, e := range x.ends {
		if x.isFree(e) && x.relink(e, threadPrice, links) {
			improved = true
		}
	}
	return improved
}

func (x *exchanger) replaceDearLinks() (improved bool) {
	for _, e := range x.ends {
		mate := x.mates[e]
		if mate == loose {
			continue
		}
		if price := x.price(e, mate); price > dearLink {
			x.unlink(e, mate)
			if x.relink(e, price, longestChain-1) {
				improved = true
			} else {
				x.link(e, mate)
			}
		}
	}
	return improved
}

// relink links a loose end, by a chain of at most so many new links that costs less than the
// budget. If there is none, it leaves the web as it was.
func (x *exchanger) relink(e end, budget, links int) bool {
	if x.effort <= 0 {
		return false
	}
	if x.known[e] == nil {
		x.known[e] = append([]offer{}, x.offers(e, offersInChain, func(end) bool { return true })...)
		x.effort -= effortToFindOffers
	}
	for _, o := range x.known[e] {
		if int(o.price) >= budget {
			break
		}
		x.effort -= effortToTry
		if x.tryLink(o, budget-int(o.price), links-1) {
			return true
		}
	}
	return false
}

func (x *exchanger) tryLink(o offer, budget, links int) (kept bool) {
	freed := x.mates[o.to]
	if freed != loose && (links == 0 || slices.ContainsFunc(x.made, func(made offer) bool { return made.from == o.to || made.to == o.to })) {
		return false
	}
	x.made = append(x.made, o)
	if freed == loose {
		x.link(o.from, o.to)
		kept = !slices.ContainsFunc(x.made, x.isInRing)
	} else {
		x.unlink(o.to, freed)
		x.link(o.from, o.to)
		kept = x.relink(freed, budget+x.price(o.to, freed), links)
	}
	x.made = x.made[:len(x.made)-1]
	if !kept {
		x.unlink(o.from, o.to)
		if freed != loose {
			x.link(o.to, freed)
		}
	}
	return kept
}

// isInRing walks both ways at once, so that it takes only as long as the nearer loose end is far.
func (x *exchanger) isInRing(link offer) bool {
	for a, b := link.from, link.to; a != loose && b != loose; x.effort-- {
		if a, b = x.mates[a.other()], x.mates[b.other()]; a == link.from {
			return true
		}
	}
	return false
}
