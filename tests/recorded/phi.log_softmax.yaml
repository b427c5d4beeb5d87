# Recorded from Paddle 3.3 by scripts/record.
7413ae67: no kernel
0159e9e2: no kernel
117e24ae: no kernel
f2845d4e: no kernel
90aecc31: no kernel
2b95989f: no kernel
ae3e9151: [f16 2x4x3 any Ur2BwBPCIrvqwT+6gcBZusbHDb6Fu6e5wLAIuO+788RMvlu9fMDHvom+Z8NPxQu/]
24b6229f: [bf16 2x4x3 any psCBwEy+EsC6wK3AMr4fwPu/PcDivVXAsMCRwCe/jr7cvjHAg8BlwJe/wb+Wvw7A]
cc14002e: [f32 2x4x3 any iVDQwOPixL8AVu7AQP3OwIpjhL4GrGfAFhASv9B4ysCLwXe+TgRXvwd+j8CvPta/uT0GwHsH7cAOqdrAVXNwv/FaAb+Ma1vAobR6vz+Eh7/xCDC95NMMwILNQMAaX5jA]
772f5480: [f64 2x4x3 any +heYhU52q78HeUjrvy4CwNoZB9qtXhzAKsAXX1WGFsCVFwgdk3YCwCfezq5w9/y/HhpNpJErEsCv5t8KhT8SwPlEQGDsQse/DNTgiKopCsBsZ7VG+KXOv8cnpvSKYRnA9HWRASqOD8DQqhP+sbi8v52LOuPigtO/OLnoCZcu978GB6jf4lwLwOkWsQDs4BLAkHpUMyMg279aTgNi7dMLwIL0Kef9zAvA3nceAromA8BMYW3dkEAJwHtRlmI/BPi/]
1a7fb99c: [f32 2x4x3 any CNz6wOM2x71jnIy/nn1yv0UefsAvFVu/1Zf+vna3k8BTro/ANyC0wEz9L8B127u/3QBEv98tNcBDaYu+ZaAbwK2rG8A9Pr3AfT00wJV/ib+Jurq/N95yv4eNK7/kT7jA]
6ccd8a69: [f16 2x4x3 any Mq00wf//JMFqxP//cccktf//Bcetvv//BcS+w3DDQMa+xA3CwLDWv/K/RsD8sYuz]
214db0bd: [f32 2x4x3 any tgYcvkM91cD/////DLtCwNgNnb//////IS1swCoVxL7/////AG8rwDV1b8D/////hMiAwJr2jsA1DYXAslMfwGYG4L8ME8e/mZZMvqoncL6JuA+/cm0hwCwhb8DzNsy/]
c8a605f3: [f32 3x171 any 6WQnwePmm8BbocjAw13PwMFBYcAy8yrBuCqBwBgSE8FDqO/AaaEWwcMcJ8GVHRnB]
b35ff27d: [f32 2x8x3x3 any TqcsvuW1UsCb5oHAnBcOwFGx57+x72S948GKwMrdaMDbdeK/icCvwMbbX8Aaise/]
99b24d8f: [f16 3x515 any TsYnyQvIuMZYxNPJeMkJymPGtMl4x9fJ]
fb98dcf0: [f32 3x515 any 73ePwPRa6MAOM6vA4A4vwXtToMDUT7/AuH8JwbPxKsF2GA7BZx8IwQGPjMBthwDB]
40a3885e: [f64 3x515 any Mk6HNCNzGsAg0qgX1T4ewKBMZA70nRrAXL5SB7RKJsAxy2eRfAgiwLETWUTajx/AKnhg8h6xJsAzohGXjCshwGZmmxyaEiLA1hWzKpE4E8DWdqq/iUUlwA4FhsexjiTA]
894c0cd8: [f16 3x512 any KcX8x9zIzcVkxOvIRMhCyJzGsMjfxPnJ]
7ec0ac84: [f32 3x512 any bmg/wcyNk8D8nxnB6X0DwfWgg8Bs4sXA7BsPwdM3N8Hx0ebANzTXwNEb5MDhptDA]
4ed30131: [f64 3x512 any 1OVpmnTFIMDFFO8cGQ4ewJvLvujwHxnAwGSFev9cJ8BSnAauJi8nwOZHTAiuDh/AHvfJVBVLJ8DG5wvL8CQbwAQG/svo2R3AaoiseFHwEMBV9ZuhpaMZwMZMVXLxiCPA]
83c2155e: [f16 150x72 any dMcSyNfEusbMxE3IAMgzyVTERMWlx/vI]
e1e88421: [f32 150x72 any I4OJwG/qFMHgz6rAeB68wEb1CMEjkL7AoqRFwHxZv8B31rbAW07iwG3TAsEWBv7A]
5ad3d08f: [f64 150x72 any Q6ZI4IuqHcAuGui5YichwHHWbYNIQxLAF/qEDMhDJMAxKKPnuFMPwFyVVk4Hmw3A8N/Fat9EJcDn6Jq72OMcwEEGcXKv1hDAugohBwuhFcDrjlvrIAAhwKqUcGfsIyPA]
428bb6bb: [f16 2x40x7x7 any IMb4xcC5P8bMwQnFbcIxut+4zMQYx4zC]
41d118ea: [f32 2x40x7x7 any MeplwIlD28CG+frAiX8DvzYsab/IobvA0LapwOfbPr5I2d2+aaG6wM76Fb40OcTA]
e7d1758c: [f64 2x40x7x7 any aUR7RapvGcCaVHYOCOcWwDq/wFIrCfG/xlS88M6oHsCjsTTo/eURwLbJzwyYXPa/DDpoBhl1FsAERQRcUQEXwHwGI5xd3wTAHHWl4Iim/L+e/SRPyt8ewF3KQHG/LBfA]
b62aa0c7: [f16 3x4x5 any EMBIwf3FXcBXtQfCRL41uFy8XMKewTqtcsTro7XGXMWrvDK/TMDOtpiy4bIer+CvDL2dsJfDLL+ntp3BZawgwVXEWsQVxeDGTMEgst264sXNwTXAjcDPxZvH7sA1tKq9k8XirhnFpMZ1pv/FpJ/knbS3vcQ5uka8]
d40031b8: [f32 3x4x5 any p8lYwO9UGL+oXHu+v46hwG8Qgr7qpQy/UzwkwIU5f70xcpvAHrBavsQsWr7NgUrAypGWwAJKBcCiZrHAqxKdv2Br57/93vy/LZ7gwC0sq79yoz7AO+13wBul1L99ZuW+IKzEv0usVcCt8VC/xKtIwHP8SLyxUhPAGyttwOImjMDNGWO9Q4d9wIfRE71Rh7u+r0Aov/T9fsChdqy+ylasvrcotb1BcFm/L11lwL+qhL8ZCJbApuFyvyVVO79DhILAs3atwGuKGMDG2eS/mb9mvQmhRsBoyB6+uzpdwLmkicAnwpK/jT0vvt6ioL8VvXDA]
6f3b6516: [f64 3x4x5 any PjdGSyPZyr+2U1HBV3UUwC+d1C4Gyvy/1noXgpLjHMAgnrevUSoawIMsTUJMU7+/1n24lDtqFcA9vCOE37/Wv8GNnkUXGNK/8X/VInfg5r8+3cSC138TwCs07IB+WxHAiDHG6yO5H8CsKXSKrzblv2zR4qBsMxTAwMBPH5K9F8D0mpZkzxwLwAkKra5mJALAzoppGlaa6r9wUm4qO0Hov0Qu95InO/u/mNGLRiHg0L/2vsCOjU/rv7tCr5q20hXAbp4DXfZUib9n/+RoYT4YwAAmtfMHpRXAkC8ynpScEMCMhckjnMP+vxU+FQm7bRzACezVpFOPsr8eFMFSQwmdvzZ/JfOA9PC/xFsYt1Ag6L+wYvoAE4wewAIoANNRgRDAshVOnYWvsL/zS14gADAQwKZ8GeEp1eO/864oxA3DHMAlUg+62+kTwHJWQm7Jz/e/RnGg+Pii7L96+xhQ24l0v3K+1xUgGBLAcoC7LUF0AcDW0agnHOyCv0v6KRAuLPS/dBXicVdqAsDBlMiHAI3lvyrO7GHoNAbAZLVNCn/SEMCaezAXiUTbv+ISUlkdCBHALhYOSQNSfL8/6BZG5muTv9ZpIUKiOQzA8kSVPNKCwL9mH9ClDA4NwAg+FSRAR+S/]
d4a020e1: [f32 2x3 any NS5xvNlzbcCehYS/TDqHwHz5yrwUmuC+]
fbcba9b6: [f32 2x1 any AAAAAAAAAAA=]
09afdbe0: [f16 - any AAA=]
a38631c4: [f32 - any AAAAAA==]
35cee44c: [f32 0x3 any any]
42c9d4da: [f32 0x3 any any]
3aae41cd: raises
a3a71077: [f32 2x3 any 14MWvyD5pMC/41K/JYutwCAmwb8l3oK+]
0609f238: [f16 3x37 any f8SOwr6+I8b7x/vBzMA1wKzDtcZkxxPE]
e8fef3ac: [f32 3x37 any inLdwG1dxL/ol0HAERjNwPSirsAIa1fArUHgwLj5osDwoazAfGjCwP6eiMCI7fnA]
2690e587: [f16 2x9x16 any +8NHxcDDj8IHvAbAtcNDv5PBJcLGu8+8]
093f4146: [f32 2x9x16 any 9GVwwOCBpcD/TbnAqotyv+ijAsFlsDjAh0tTwIDzncDCgyvArgxVwMKAqsBqWv++]
4193e494: [f16 2x1500 any 9McMxiLI0sWFxRfHOcVEyt3Hg8XSySHG]
814ba2a8: [f32 2x1500 any nm/iwPm28MA6jPrAlodNwa4/9cDnwhbBm2G5wDXOMcHYcRjBZcsqwXxbL8Fgnq7A]
681f6f55: [f16 40x5 any GMW7xiq8i8NUxva278NOubbHr6/vw5qr]
86e86ec1: [f32 40x5 any RFi3wJzr7MBYvAG/H8dov3Hc9MBgApm/z1bUwBP4C8BYCFC+iI7BwOHAQ8C2eHDA]
5e2a2f02: [f16 3x0 any any]
a74a9700: [f32 3x0 any any]
77fa0d3a: raises
8e9ab538: raises
