# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: [f32 2x3x2 any GHIxPxhysT9gWOU/EALOP////////////////xACzj//////VJ8MQP////8YcjE/]
e7e33589: [f32 2x3x2 any /////1SfjD9Un4w/lRP5PwAAAAD/////////////////////lRP5P///////////]
d496a560: [f16 2x3x2 any ///CPPsz/////1g81Tv/////X8Mxvv//]
1daa9232: [bf16 2x3x2 any FT4JPwu/fjz///q+SD+nP2w/lD+UP///]
ab8a7497: [f32 2x3x2 any /////0uxOr//////r970PqOJRz//////////////////////////////////////]
9b7c45a8: [f64 2x3x2 any ///////////aRV6gn1DwP/////////////////////+Y71J09UPyP1IhbcQRavM/llDK4skU4r+rF473BN/nP///////////qnr1GeN/wD8BoWCZxWf1P///////////]
be05c023: [f32 2x3x2 any h6JuP25vWz6Va4c/4U6rP///////////DVl5vSxMC78Spms/////////////////]
f7efc102: [f32 - any /////w==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any /////3u4bzZCPH09/////za+//81souw]
c666ad82: [bf16 3x1367 any hD9kPgY/7z7//68///9tv///////////]
70464b27: [f32 3x1367 any //////////8+sH++/////2/5kz4nnfw+OqsxP/////////////////////8bP0A/]
eb236b45: [f32 2x8x3x3 any AMOjP3AXUD//////g46kP/////+DNYI///////////+6Pf0+//////////8I4Tu9]
3ffb0032: [f32 5 any EWv5wOs14sDyqeXA//////////8=]
2df64bfc: [f16 17 any APwA/Iw5//+MuQB8////////AABlPP///kH//5tE//+ASQ==]
fa3e44a3: [bf16 17 any gP+A/zE///8xv4B/////////AACNP///QED//5NA//8wQQ==]
352c8912: [f32 17 any AACA/wAAgP8YcjE//////xhyMb8AAIB/////////////////AAAAAFSfjD//////FLo/QP////+OXZNA/////5oIMEE=]
a21ddb97: [f64 17 any AAAAAAAA8P8AAAAAAADw/+85+v5CLuY////////////vOfr+Qi7mvwAAAAAAAPB/////////////////////////////////AAAAAAAAAAALA6166pPxP///////////keNze0L3B0D//////////xZVtbuxaxJA//////////8Wmfo6EwEmQA==]
