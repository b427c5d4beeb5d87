# Recorded from Paddle 3.3 by scripts/record.
65d8db97: no kernel
d5c40580: no kernel
d473a843: no kernel
817bd013: no kernel
3dd239a5: no kernel
b8cedb65: no kernel
5e0ab453: [f16 4x6 any CDNQLRkt9C3uMe4zQzD3MwE05zLxMnk0hS8+NCU0qjNENI4xHTQgMQ40MjTrMuAv]
b83c7dc5: [bf16 4x6 any Ej4tPjA+Oz6OPkk+8D0yPmA+jT6IPi0+Uj5tPlI+TT4cPjE+Wj52Pow+bD5CPkU+]
e2a35de5: [f32 4x6 any C8yUPnp/Uz6gMEM+0mtKPiUrpD20RTM+KB8zPld1Ej7Uwe09ZAaMPh0XgD5kJYM+Bl6RPk5Xnz1kfxc+vsyGPlEggT6J9DA+wCl2PgVTcD5x93E+x9oUPh4Pej6IfUs+]
67bfbf25: [f64 4x6 any r8Be1ZZQyD/BIrW1qdrSPx9OCHULb8o/yc04zKcsxj9bnRNVhnjMP2fvwZuqh74/YHeEWuVK0j9ap9WP+R25P5LZn/8lRM4/hrNKxGnnuz848daXzxW9PzMnysFYrtI/izwKFlvrzj9Ex4/9gZDGP05SXcElSsk/GfEl1QXoxD9nfUE1zFPBP/TblVXAdcU/LgijJoE10z8tNoKEgo/TP+IWxBcYWMk/lUwkLTfzyD8DkKqsKmXLP9VARc3SSMc/]
dbdd3138: [f32 4x6 any 0XMoPhXL+D3vPBs+2Dh2PuZapD7eu6U+zan4PZ9ckj5hKGM+yeXWPeJtoD5FXcQ9Y22JPufXYD78PWs+U2tbPocJ1T3y0EQ+6g4XPqDsnz5ICgs+qimaPktDFD6vrBU+]
5a320d6e: [f16 4x6 any GDWzM8o1Oy7zL70wAzZAMhkuSzNlNEs0LzRaLzcvbzGFNQYx/DGuNVY1/DQ9Mx0w]
1d9818d3: [f32 4x6 any cJSNPrY7tj1u+KM+Ypv+PW4jsT6YUag+73GvPoNsbT419KA+jmOBPiWbiz6acQs+rouBPohCRj4NV0s+bhfcPeZbPj4dBJc+WLh7Pq4o/D1rSiY+X9HcPa6uWD7tDxs+]
70b8b0bf: [f16 3x5x2x2 any 4Srtte20ICwbqmUyAaRjM1O0yScHtXOuQLQnNOuqxrUOLnOwd6+vrRww8TWpshSzOKh2NCI26DTrNLKoO7IUJBG2sZ2hr0Mz4bIlsRuv5S5kNU024qlHNUc1V58FtoC0zCPZMsY1HbEhM/00FjO1sO8w8yZQsCG1]
0c8508f2: [f32 3x5x2x2 any 3LchvYgBeT643IA+cDYQvtENwT4z09u+LuE1vgEXz75wDo0+XA3TPIj/PD5V9by+5/XEPigNqr4WKpw+UDAgPjwpvb6e81Y+408wPudZzj7TyXI9FA5MPslrWj7+p4e+6TWePq5ygr7qB9Q+L2nDPhKXiT5ns5G+IsDlPVajkb52HC69lmQBvEZzwL7Aapy8/+lYPh085D5tBY0+50sJvVDGtL7Qlio+hKuPPhSvf74Ms+g9vPOfPsvoib2Pe4c9wbkSPh5xlj75CZq+g01rPnuoqz6MbyU+tMYyPmaUtL5iRrQ+veuevT6YCr7fy3E+]
62c02620: [f16 2x2 any VSlVLQAwVTE=]
3abd1a35: [f32 2x2 any q6oqPauqqj0AAAA+q6oqPg==]
bcc39da0: raises
9f9b0989: raises
17a96050: raises
70fb94dd: raises
