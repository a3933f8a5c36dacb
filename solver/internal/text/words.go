package text

// The words that mean something around a puzzle, in any letter case.
var (
	inputLabels   = []string{"input", "girdi", "giriş"}
	booleans      = []string{"true", "false"}
	missingValues = []string{"nan", "inf", "-inf", "infinity", "null", "none", "na", "n/a", "#n/a", "#div/0!", "#ref!", "#value!"}

	// In source code.
	numberTypes    = []string{"int", "uint", "integer", "bigint", "long", "short", "byte", "float", "double"}
	numberSuffixes = []string{"l", "ll", "u", "ul", "ull", "f", "n", "u8", "i8", "u32", "i32", "u64", "i64", "usize"}
	stringMethods  = []string{"toCharArray", "to_string", "split", "chars"}
)
