* [Tea]
