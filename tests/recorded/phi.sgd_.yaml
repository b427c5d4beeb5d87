# Recorded from Paddle 3.3 by scripts/record.
155083c3: [f16 2x3 any Qj0QQSbBHDvpOdfB]
a61888f5: [bf16 2x3 any fb+wPmlAAb8LQKW/]
b8a891a5: [f32 2x3 any 3C52QOGmsj6XyYm+xtTtP1BVkL8g20nA]
44d44e13: [f64 2x3 any zplEtiVyD8CcwolGNNrhv3JOKy3Ykvi/WmmlYTB+1r+FETvkOev3P8mN06ipwfy/]
a2d4cf03: [f32 2x3 any 62Qkv/ueE8ArEY+/L7InQPDueMAe+rI/]
5d3d9c73: raises
c8af80fa: [f32 2x3 any eAR9QFOCJ8BO44BAJIDLPVhUtb5pObI/]
04ceb9ad: [f16 2x3 any AAAAAAA/ALsAN///]
ee77470e: [f32 2x3 any AAAAAAAAAAAAAOA/AABgvwAA4D7/////]
c052b1ae: [f16 2051 any fMLMwVWzxToIxO08RTeTvznDdb9gQEq8, f32 2051 any 24BPwNt/OcDJnGq+9KlYP476gMBikp0/UK7oPnBq8r9nEWfAFJruvx7zC0BMQYm/]
eebfeb55: [f32 2051 any VskVQAJgH0CAiRW/dV0GQHbZrr9k4DjATF1IwK45g8A10UNAljrWP9tKU8C439Q/, f32 2051 any U8TBv1uJfUCIjNA/DjwdPzUDf0D+iy7A3kocQO0jZECNss89jYayvjEJWUDdfi/A]
d15da960: raises
e1caa3ba: raises
