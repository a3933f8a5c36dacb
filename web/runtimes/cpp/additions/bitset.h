  // GCC's searches for a set bit. The build puts them into libc++'s bitset.
  size_t _Find_next(size_t __previous) const {
    size_t __i = __previous + 1;
    while (__i < _Size && !(*this)[__i]) ++__i;
    return __i < _Size ? __i : _Size;
  }
  size_t _Find_first() const { return _Find_next(size_t(-1)); }
