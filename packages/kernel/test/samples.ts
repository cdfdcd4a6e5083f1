/** For each language: source, its declarations as `kind name first-last`, and its imports as `form source members`. */
export const SAMPLES = {
  javascript: {
    text: `import main, { one, two as second } from "./a.js";
import * as all from "./b.js";
import "./effect.js";
export * from "./c.js";
export { three as third } from "./d.js";
const fs = require("node:fs");
const { four, five: fifth } = require("./e");
const six = require("./f").six;
export const LIMIT = 3;
export async function load() {
  const local = await import("./lazy.js");
  return () => local;
}
class Cart {
  #total() {}
  add = () => {};
}
exports.price = function () {};
const { seven, ...rest } = require("./g");
`,
    declarations: [
      "variable LIMIT 9-9",
      "function load 10-13",
      "class Cart 14-17",
      "method #total 15-15",
      "method add 16-16",
      "function price 18-18",
    ],
    imports: [
      "named ./a.js default:main one two:second",
      "namespace ./b.js *:all",
      "named ./effect.js",
      "star reexport ./c.js",
      "named reexport ./d.js three:third",
      "namespace node:fs",
      "named ./e four five:fifth",
      "named ./f six",
      "dynamic ./lazy.js",
      "namespace ./g",
    ],
  },
  typescript: {
    text: `import { type Money, /* or, later */ type Cash as Coin, } from "./money.ts";
import old = require("./old");
export * as shapes from "./shapes.ts";
export interface Item {
  price: Money;
}
type Id = string;
enum Size { Small }
export abstract class Store<T> {
  find(id: Id): T {
    return <T>old.get(id);
  }
}
namespace Tax {
  export const rate = (): number => 1;
}
`,
    declarations: [
      "interface Item 4-6",
      "type Id 7-7",
      "enum Size 8-8",
      "class Store 9-13",
      "method find 10-12",
      "module Tax 14-16",
      "function rate 15-15",
    ],
    imports: [
      "named ./money.ts Money Cash:Coin",
      "namespace ./old",
      "namespace reexport ./shapes.ts *:shapes",
    ],
  },
  tsx: {
    text: `import { useState } from "react";
export const Total = ({ sum }: { sum: number }) => (
  <b title="合计">{useState(sum)[0]}</b>
);
`,
    declarations: ["function Total 2-4"],
    imports: ["named react useState"],
  },
  python: {
    text: `import os.path, json as j
from . import models
from ..shop.cart import (
    Cart,  # the basket
    total as sum_of,
)
from base import *
RATE = 0.2

@register
class Order(Cart):
    @property
    def price(self):
        try:
            from lazy import rate
        except ImportError:
            def rate(): return RATE
        return rate()

if j:
    async def fetch(): ...
`,
    declarations: [
      "variable RATE 8-8",
      "class Order 10-18",
      "function price 12-18",
      "function rate 17-17",
      "function fetch 21-21",
    ],
    imports: [
      "namespace os.path",
      "namespace json",
      "named . models",
      "named ..shop.cart Cart total:sum_of",
      "star base",
      "named lazy rate",
    ],
  },
  go: {
    text: `package shop

import (
	"fmt"
	. "example.com/dot"
	_ "example.com/effect"
)

const Limit = 3

type Cart[T any] struct{ items []T }
type Pricer interface{ Price() int }

func (c *Cart[T]) Add(item T) {
	fmt.Println(item)
}
func New() {}
`,
    declarations: [
      "variable Limit 9-9",
      "type Cart 11-11",
      "interface Pricer 12-12",
      "method Cart.Add 14-16",
      "function New 17-17",
    ],
    imports: ["namespace fmt", "star example.com/dot", "named example.com/effect"],
  },
  rust: {
    text: `mod cart;
#[path = "other.rs"]
mod renamed;
pub use cart::{Cart, Item};
use std::fmt;
const LIMIT: u8 = 3;
pub struct Order<T>(T);
impl<T> Order<T> {
    pub fn price(&self) -> u8 {
        LIMIT
    }
}
trait Priced {}
mod tests {
    fn adds() {}
}
`,
    declarations: [
      "variable LIMIT 6-6",
      "type Order 7-7",
      "impl Order 8-12",
      "function price 9-11",
      "interface Priced 13-13",
      "module tests 14-16",
      "function adds 15-15",
    ],
    imports: [
      "module cart",
      "module renamed other.rs",
      "named reexport cart::{Cart, Item}",
      "named std::fmt",
    ],
  },
  java: {
    text: `package shop;
import java.util.*;
import static shop.Tax.rate;
@Entity
public class Cart {
  private int total;
  Cart() {}
  int price() {
    return total;
  }
  record Item(int price) {}
  enum Size { SMALL }
}
`,
    declarations: [
      "class Cart 4-13",
      "variable total 6-6",
      "method Cart 7-7",
      "method price 8-10",
      "class Item 11-11",
      "enum Size 12-12",
    ],
    imports: ["star java.util", "named shop.Tax.rate rate"],
  },
  c: {
    text: `#include <stdio.h>
#include "cart.h"
#define LIMIT 3
typedef struct item {
  int price;
} item_t;
static int count = 0;
int total(item_t *items);
static char **names(void) {
  struct item local;
  return 0;
}
`,
    declarations: [
      "macro LIMIT 3-3",
      "type item 4-6",
      "type item_t 4-6",
      "variable count 7-7",
      "prototype total 8-8",
      "function names 9-12",
    ],
    imports: ["star <stdio.h>", 'star "cart.h"'],
  },
  cpp: {
    text: `#include "cart.h"
namespace shop {
template <class T> class Cart {
  int total() const;
  T& first() { return items[0]; }
};
template <class T> int Cart<T>::total() const {
  return 0;
}
using Id = int;
class EXPORT Slice {
  int size;
};
}
`,
    declarations: [
      "module shop 2-14",
      "class Cart 3-6",
      "prototype total 4-4",
      "method first 5-5",
      "method Cart.total 7-9",
      "type Id 10-10",
      "class Slice 11-13",
    ],
    imports: ['star "cart.h"'],
  },
  c_sharp: {
    text: `using System.Linq;
using Json = System.Text.Json;
namespace Shop.Core;
public class Cart {
  private int total;
  public int Count { get; }
  [Pure]
  public int Price() => total;
}
interface IPriced {}
record Item(int Price);
`,
    declarations: [
      "module Shop.Core 3-3",
      "class Cart 4-9",
      "variable total 5-5",
      "variable Count 6-6",
      "method Price 7-8",
      "interface IPriced 10-10",
      "class Item 11-11",
    ],
    imports: ["star System.Linq", "namespace System.Text.Json"],
  },
  ruby: {
    text: `require "json"
require_relative "cart/item"
module Shop
  autoload :Tax, "shop/tax"
  LIMIT = 3
  class Cart < Base
    def self.build; end
    def empty?
      true
    end
  end
end
`,
    declarations: [
      "module Shop 3-12",
      "variable LIMIT 5-5",
      "class Cart 6-11",
      "method build 7-7",
      "method empty? 8-10",
    ],
    imports: ["star json", "star ./cart/item", "star shop/tax"],
  },
  php: {
    text: `<?php
namespace Shop;
use Shop\\Tax\\Rate as TaxRate;
use Shop\\Items\\{Book, Pen as Biro};
require_once __DIR__ . '/boot.php';
class Cart {
  const LIMIT = OTHER;
  public function price(): int {
    return 0;
  }
}
function total() {}
`,
    declarations: [
      "module Shop 2-2",
      "class Cart 6-11",
      "variable LIMIT 7-7",
      "method price 8-10",
      "function total 12-12",
    ],
    imports: [
      "named Shop\\Tax\\Rate Rate:TaxRate",
      "named Shop\\Items\\ Book Pen:Biro",
      "star __DIR__ . '/boot.php'",
    ],
  },
};

const GBK_COMMENT = Buffer.from("bcc6cbe3b6a9b5a5d7dcbcdba3acb0fcbaaccbb0b7d1bacdcdcbbfeea1a3", "hex");

/** The ways in which people really save a file. Each gives the same lines. */
export const SAVED_AS = {
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  GBK: (text, comment = "//") => Buffer.concat([Buffer.from(`${text}${comment} `), GBK_COMMENT]),
};
