# Recorded from PyTorch 2.13 by scripts/record.
f2f2cfd4: raises
1a1c4c93: raises
5609b3d2: raises
1950d91a: raises
25f91421: raises
984de627: raises
6f500292: [f16 2x3x2 c P6fCw9CwjaybsZq7Va4rwJyr1sPzwo7D]
bf002436: [bf16 2x3x2 c nrxEvjW+JsBZv7q+c722vfm9ub/kv4K/]
53f9cfa9: [f32 2x3x2 c aM8DwBDUN74uy7S+qk5BwPgjJr8hrdO/jGXLvy1dEL9oZx2/sg8wvco/WL/e4kbA]
ee4d3daf: [f64 2x3x2 c WkOMIc7RBMA9l9ckhCbKv/lPxHNIz9O/1zkoflzaDcA4JFidkd77vyTxplP/yfC/HXI/teKI87+GaxetvToOwPRvtoh5lvO/0CmMFkoGB8BgBDAEtuvzvxwa3P7afPi/]
57743375: [f32 2x3x2 any pTXXvqOa+b63g6a9WoQuvqYxNcCRQhK/yKkNvsCCp74wD4y/d4vtvkPBob3FBTW/]
0f6a1a61: [f32 - c vv8+wA==]
ee785a83: [f32 0x3 c any]
b49c3d22: [f16 3x1367 c 2LaNwMCnXb3JvGq4PLmuvYvBCrUrweuz]
64cc1b86: [bf16 3x1367 c gL49v6q/PsBavmDAcL+BvQLA7r1Nvtq9]
8835f019: [f32 3x1367 c C/1SwHgNkL74+Jm9oV6BvxTF7L7QOi29VBN7wLMlNMCyuV69HnKAvlchNL+DrwvA]
c846ca8a: [f32 2x8x3x3 any qk4OwAp1hL95F+a8HJ0cvdQQGb9juQ29G2sLvokwe8BwrUnAPCn5vCvjLsBl5fG+]
2dad6334: [f32 5 c wXwxv6lkMb9hVzG/H3Yxv6FWMb8=]
f3809a98: [f16 17 c jLmMuRCwQb2WtwAAAPz//8u7A7U4qhnCAIAAzQCAQNYAAA==]
8647a58f: [bf16 17 c Mb8xvwK+qL/zvgAAgP///3m/oL5HvUPADrGgwQCAyMIAAA==]
cf36e92c: [f32 17 c GHIxvxhyMb9r+QG+9Riovzi68r4AAAAAAACA//////8cXXm/1mOgvogDR70OHEPAM6QNsQAAoMEbAACAAADIwgAAAAA=]
f19b0f3c: [f64 17 c 7zn6/kIu5r/vOfr+Qi7mv0kdMFQtP8C/SbDvrx4D9b9kwLX9RlfevwAAAAAAAAAAAAAAAAAA8P///////////zLg2n6jK++/JcG+v3oM1L8BVwT8cOCov1wR8MOBYwjAHhSlVYa0Ib5D2ggAAAA0wF2v4hQfjOq2AAAAAAAAWcAAAAAAAAAAAA==]
