{
- gold > 5: Rich.
- Poor.
- else: Broke.
}
{
- else: One.
- else: Two.
}
{wet:
    Wet.
- cold:
    Cold.
}
{wet:
- a: One.
- - Gathered.
}
{wet:
    Wet.
- else:
}
{
    Adrift.
}
{wet:
}
{cycle:
    Tick.
- Tock.
}
{wet:
    Wet.
else:
    Dry.
}
{gold = 5:
    ~ gold = (1
- else:
    Fine.
}
