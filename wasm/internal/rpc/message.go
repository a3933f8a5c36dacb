package rpc

import "encoding/json"

// Arrays points to the fields of a value that are too large for its JSON header.
// They are tagged `json:"-"`, and travel as raw sections behind it.
type Arrays struct {
	Fields []*[]byte
	Rest   *Parcel // any number of further sections, or nil
}

// HasArrays is implemented by pointers to values with large fields.
type HasArrays interface{ Arrays() Arrays }

func arraysOf(pointer any) Arrays {
	if value, ok := pointer.(HasArrays); ok {
		return value.Arrays()
	}
	return Arrays{}
}

// Encode returns a value's sections: its header, and then its arrays.
func Encode[T any](value T) Parcel {
	header, err := json.Marshal(value)
	if err != nil {
		panic(err) // messages are our own plain structs
	}
	parcel, arrays := Parcel{header}, arraysOf(&value)
	for _, field := range arrays.Fields {
		parcel = append(parcel, *field)
	}
	if arrays.Rest != nil {
		parcel = append(parcel, *arrays.Rest...)
	}
	return parcel
}

// Decode is the inverse of Encode. The value's arrays share the parcel's memory.
func Decode[T any](parcel Parcel) T {
	var value T
	if err := json.Unmarshal(parcel[0], &value); err != nil {
		panic(err) // both ends come from one build
	}
	arrays := arraysOf(&value)
	for i, field := range arrays.Fields {
		*field = parcel[1+i]
	}
	if arrays.Rest != nil {
		*arrays.Rest = parcel[1+len(arrays.Fields):]
	}
	return value
}
