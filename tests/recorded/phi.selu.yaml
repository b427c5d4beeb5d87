# Recorded from Paddle 3.3 by scripts/record.
8a48a6d8: no kernel
f517c698: no kernel
58d2d40b: no kernel
55df28f5: no kernel
5029da98: no kernel
3738b82b: no kernel
ee528410: [f16 2x3x2 any LDIUO6e5Urw8t/C3xzR9uaQ0MjpItkky]
94b86096: [bf16 2x3x2 any 5D1lv3u/M7+Gv4w+VL9sv/e+hT+fvoK/]
eba4767d: [f32 2x3x2 any pKtFPltAmr5B2yW/jREyPwfOjL/kzAQ+hmaOvnV9Hj/w6/W+aO9Cv9KGeL+JRx4/]
8cb514ce: [f64 2x3x2 any fMafZTe9pT+FImqOY3/VP4BgAJB9AdG/L8FG4gWy3T9y57oXA0uhvyfu8072VbO/t1Wwi+AV0T9IiOhdi6Gyv6/BqK3VeOI/ukKXoo43u7/5wyXlXGTXvzQyhl2kIJ2/]
a65fe179: [f32 2x3x2 any tx1PvyKHJL9wlS8/OxIPP2cdub6JUoO/EmKHv5GVVT/UDLO80NPSPmY2p74nGaS8]
26c5c40d: [f16 2x3x2 any 9DfjNI+3bDa0NJOYa7dgqeg1kTZDNpOf]
1652ced7: [f32 2x3x2 any lgvZPh3Zbj7hnvk9arOHvhYTyjwsIJU+J9DiPk05MD47fzE+CtfnPvY5aj03Oe++]
042a678e: [f16 2x3x2 any XzteOgC4lLm2twU8sbhINVY797v6tX67]
34bd6d54: [f32 2x3x2 any zp2svqAnBj9g+Tg903dzvw5wDD/Ppf4+CfRjvzyY0z4Bsfq+FTcrPbZLab9BRem+]
61501fc0: [f32 - any o1GLvw==]
c285be3d: [f32 0x3 any any]
762a3800: [f16 3x1367 any 6zAWPDq3FLgbvOg7bbCMtsq6IryRsiU4]
0cc0dc86: [bf16 3x1367 any B79JvwE/gj4KPzS/GT4Xv4G/Vb9pvqk+]
73dcca6d: [f32 3x1367 any xNKNPmbweL9L7v2+jVgiv0JmBr/PZPw9NIJfvC8Nbb/+yOQ+y4lzv833zz700nO/]
f699ad69: [f32 2x8x3x3 any hrs7v9Txsb5jkdO+qK13Pxr1p726iBm/gvV3vjoaQT8UBqI9LnESP7yw/j5i5mw/]
59fb814e: [f32 5 any W2FRP9cV977oEbY+avB7v91JQ78=]
b0013dcc: [f16 17 any 8bkNume78Te/OlG5J62WtQw4NixdOAC62LdYtwO7RznzsA==]
fd535109: [bf16 17 any Sj4fv/U+N79dPzs/Ib9mP8E9CD8hPxw/gr96voK/hD/mPA==]
d753c941: [f32 17 any F+U1Pvgc4D7qOyM/bm1gPvMmWD/OVoe/JY17Pol9cz+84C89pmbLvZ+iUT9yyTE/ssEVvy5FaL+V4nU/230sP7yeUj8=]
2709f4f1: [f64 17 any mmrvV0BnyL/Xj1ZDiBrxv3xjENIrY+g/N9fcXHeO7b/S4lxRwcnlv0PlLzn12O0/EdI8JBlm6j+tpXLl+f/wvwvZn1XYW9C/nVSkS5Ny4T887U2Dps3wP0bZcliTV9w/Tf5yohoS8L/T+FXNYXG2P7/+KEJfzN0/gx0OhPiQvL8bc0QnJhjQvw==]
e3324203: [f16 2x3 any hzGMNCG4gCeJuEw6]
d7cff552: [f32 2x3 any Usd6v1pot76ePG4+8hKFP4A5Nr98V90+]
4d12800b: [f16 9 any AAAAgE5Cr74Ivwi/AHwIv///]
4503809e: [f32 9 any AAAAAAAAAIAOvElAMtXVv2YJ4b9mCeG/AACAf2YJ4b//////]
