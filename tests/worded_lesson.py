"""A teacher's lesson with a price, mathematics and a picture wherever words can go."""

from PIL import Image

PRICES = "costs $2 and wins $10"
TEXT = rf"""
```{{lesson}} stall
:title: It {PRICES}
One {PRICES}?
```

A go {PRICES}, or $x^2$. 2*3*4 is <b>not bold</b>.

![a red die](die.png)

![a green frog](frog.svg)

$$E = \sum_{{i=1}}^{{n}} p_i x_i$$

```{{prediction}} guess
:option: die | ![a red die](die.png)
:option: frog | ![a green frog](frog.svg)
Which will you *pick*?
```

````{{question}} gain
:option: half | $\frac{{1}}{{2}}$
:option: eighths | $\frac{{3}}{{8}}$
:option: Neither
:answer: eighths
:mistake: half | No, $\frac{{4}}{{8}}$ is too many.
:hint: Look at ![a green frog](frog.svg) and work out $\left(\frac{{1}}{{2}}\right)^3$.
:worked: It is {{answer}}, as $\binom{{3}}{{2}} = 3$.
Each {PRICES}. What is $P(X = 2 \mid n = 3)$?

![a red die](die.png)

| Heads | Chance |
| --- | --- |
| 0 | $\frac{{1}}{{8}}$ |

- Count the ways.
- See [the rules](https://example.org/rules).

```
toss(3)
```
````

```{{plan}}
:goal: Find $\sqrt{{n}}$.
:standards: None
:surprise: It {PRICES}.
:stage: Play | 5 | 5 | Pairs | Show ![a red die](die.png) and ask for $n!$.
```
"""
FROG = """<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40">
<ellipse cx="30" cy="24" rx="26" ry="14" fill="green"/><circle cx="20" cy="10" r="6"/></svg>"""


def write_file(folder):
    Image.new("RGB", (120, 80), "firebrick").save(folder / "die.png")
    (folder / "frog.svg").write_text(FROG)
    (folder / "stall.md").write_text(TEXT, encoding="utf-8")
    return folder / "stall.md"
