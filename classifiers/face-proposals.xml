<WaldBoostClassifier classifierName="rankface face proposals" sizeX="16" sizeY="16" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="3" threshold="0" faceBox="0.1241 0.1241 0.7519 0.7519">
    <stage posT="1e+50" negT="-0.3755">
        <HistogramWeakHypothesis predictionValues="1.0142 0.7715 0.6079 0.3945 0.0737 -0.0391 -0.105 -0.0742 -1.0547 -0.0405 -0.228 -0.2974 -0.3716 -0.3755 -0.3726 -0.3901 -0.4214">
            <LRDFeature positionX="1" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6777">
        <HistogramWeakHypothesis predictionValues="-0.5439 -0.6333 -0.6997 -0.6201 -0.5088 -0.4668 -0.1553 0.0479 -0.5732 0.4614 0.1831 -0.0503 -0.1353 -0.3022 -0.4829 -0.4375 -0.4243">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6855">
        <HistogramWeakHypothesis predictionValues="-0.4648 -0.5166 -0.6284 -0.5854 -0.5005 -0.3862 -0.1406 0.0425 -0.5146 0.4102 0.1479 -0.0762 -0.1626 -0.3052 -0.4585 -0.4199 -0.478">
            <LRDFeature positionX="0" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6489">
        <HistogramWeakHypothesis predictionValues="-0.4604 -0.7388 -0.7495 -0.5713 -0.4287 -0.2783 -0.0679 0.0698 -0.5029 0.3506 0.2524 0.0737 -0.0229 -0.2197 -0.5137 -0.6226 -0.4863">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6069">
        <HistogramWeakHypothesis predictionValues="-0.4277 -0.7144 -0.7305 -0.5439 -0.3516 -0.1787 0.0078 0.1973 -0.3516 0.2363 0.1909 -0.0581 -0.1777 -0.3506 -0.5776 -0.6631 -0.4375">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5806">
        <HistogramWeakHypothesis predictionValues="-0.2031 -0.0991 -0.1641 -0.0342 0.0884 0.1416 0.1714 0.3394 -0.3721 0.1479 -0.0972 -0.1904 -0.2832 -0.4087 -0.5425 -0.4897 -0.4561">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5552">
        <HistogramWeakHypothesis predictionValues="-0.4438 -0.4648 -0.3975 -0.374 -0.2993 -0.1519 -0.0522 0.2021 -0.272 0.3457 0.2236 0.127 0.0117 -0.0698 -0.1519 -0.2505 -0.3091">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5142">
        <HistogramWeakHypothesis predictionValues="-0.186 -0.0723 0.022 0.1738 0.2769 0.2905 0.1685 0.0952 -0.4873 -0.0107 -0.0605 -0.0942 -0.1011 -0.1611 -0.2017 -0.2314 -0.2578">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.481">
        <HistogramWeakHypothesis predictionValues="-0.2417 -0.396 -0.2964 -0.1367 -0.0054 0.0215 0.1514 0.2485 -0.3403 0.0771 -0.0522 -0.2402 -0.312 -0.4214 -0.5649 -0.6094 -0.4067">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4546">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.2168 -0.2476 -0.1909 -0.1406 -0.1118 -0.1343 -0.1362 -0.4688 -0.0723 0.0537 0.0991 0.228 0.2915 0.4272 0.5249 0.4243">
            <LRDFeature positionX="8" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4546">
        <HistogramWeakHypothesis predictionValues="-0.418 -0.4419 -0.3472 -0.3311 -0.249 -0.1479 -0.041 0.1729 -0.2144 0.3062 0.1992 0.1187 -0.0366 -0.064 -0.145 -0.2778 -0.3638">
            <LRDFeature positionX="10" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4058">
        <HistogramWeakHypothesis predictionValues="-0.3574 -0.7788 -0.6646 -0.4126 -0.2373 -0.106 0.0493 0.1577 -0.1953 0.1489 0.1211 -0.0732 -0.2324 -0.397 -0.5786 -0.5767 -0.3188">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.375">
        <HistogramWeakHypothesis predictionValues="0.3438 0.4106 0.3232 0.2505 0.2017 0.0854 0.0269 -0.0894 -0.4272 -0.1802 -0.1519 -0.124 -0.0786 -0.0376 -0.0703 -0.0439 -0.0801">
            <LRDFeature positionX="5" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3804">
        <HistogramWeakHypothesis predictionValues="-0.2671 -0.1963 -0.2715 -0.1191 0.0132 0.0542 0.0898 0.2954 -0.2559 0.2183 -0.0498 -0.083 -0.1509 -0.271 -0.3433 -0.27 -0.3193">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3608">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.1655 -0.2139 -0.1611 -0.1226 -0.1045 -0.146 -0.0166 -0.4116 0.0781 -0.021 0.1201 0.1709 0.2266 0.2437 0.3276 0.4458">
            <LRDFeature positionX="4" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3403">
        <HistogramWeakHypothesis predictionValues="-0.2769 -0.3003 -0.4058 -0.3389 -0.2446 -0.1846 -0.0615 0.0503 -0.1934 0.2529 0.0894 -0.0522 -0.0684 -0.1772 -0.2163 -0.1519 -0.1958">
            <LRDFeature positionX="1" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2949">
        <HistogramWeakHypothesis predictionValues="-0.1699 -0.0947 -0.0674 0.0776 0.0195 -0.0112 0.0146 0.0186 -0.4019 0.0874 0.0635 0.1245 0.1831 0.166 0.0952 0.0127 -0.0889">
            <LRDFeature positionX="0" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2798">
        <HistogramWeakHypothesis predictionValues="-0.3169 -0.5024 -0.4077 -0.2231 -0.1499 -0.0845 0.1064 0.1953 -0.2808 0.0601 0.0029 -0.1294 -0.1763 -0.2666 -0.4307 -0.4111 -0.251">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2456">
        <HistogramWeakHypothesis predictionValues="-0.3154 -0.3423 -0.3184 -0.2344 -0.1304 -0.0723 0.083 0.2017 -0.2246 0.0928 0.0518 -0.0874 -0.126 -0.2583 -0.29 -0.3945 -0.4028">
            <LRDFeature positionX="5" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2246">
        <HistogramWeakHypothesis predictionValues="-0.2383 -0.2476 -0.354 -0.3379 -0.2188 -0.1572 -0.0679 0.064 -0.1899 0.2129 0.063 -0.0444 -0.0952 -0.1606 -0.1802 -0.1538 -0.1045">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1934">
        <HistogramWeakHypothesis predictionValues="-0.314 -0.4492 -0.4272 -0.251 -0.0693 0.0376 0.1182 0.1279 -0.228 0.0454 0.0298 -0.1172 -0.2549 -0.3394 -0.6006 -0.5708 -0.3003">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1606">
        <HistogramWeakHypothesis predictionValues="-0.3135 -0.2378 -0.355 -0.3354 -0.2881 -0.2666 -0.0815 0.0645 -0.0078 0.1885 0.0654 -0.0508 -0.1045 -0.1865 -0.252 -0.2368 -0.1836">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1509">
        <HistogramWeakHypothesis predictionValues="-0.3428 -0.2847 -0.1948 -0.1914 -0.166 -0.062 -0.0073 0.1826 -0.104 0.2393 0.1055 0.0508 -0.042 -0.1167 -0.1724 -0.2764 -0.2378">
            <LRDFeature positionX="9" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1343">
        <HistogramWeakHypothesis predictionValues="-0.2871 -0.3389 -0.2451 -0.2109 -0.1733 -0.062 0.0073 0.1577 -0.0854 0.2119 0.0674 0.0547 -0.043 -0.1025 -0.0977 -0.2085 -0.2202">
            <LRDFeature positionX="2" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1094">
        <HistogramWeakHypothesis predictionValues="0.4585 0.1616 0.1196 0.0381 0.0317 -0.019 -0.0674 -0.1255 -0.2856 -0.0938 -0.1206 -0.0762 -0.0742 -0.04 -0.0591 -0.1533 -0.1196">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1294">
        <HistogramWeakHypothesis predictionValues="0.0444 -0.0366 -0.0688 -0.0107 0.0464 0.0957 0.0459 0.2197 -0.1924 0.1626 -0.2046 -0.1655 -0.2485 -0.3223 -0.311 -0.1748 -0.0889">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0991">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.1963 -0.2617 -0.3115 -0.231 -0.2822 -0.0796 0.0557 -0.1167 0.1836 0.0806 -0.0156 -0.0244 -0.0752 -0.1675 -0.1563 -0.1563">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0796">
        <HistogramWeakHypothesis predictionValues="0.1357 0.3052 0.2349 0.1743 0.1304 0.0083 -0.0127 -0.1045 -0.46 -0.1299 -0.0986 -0.0435 0.0723 0.1709 0.2461 0.2651 0.1582">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0425">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.1919 -0.249 -0.0776 -0.0083 -0.0664 0.0205 0.0142 -0.3022 0.124 0.1074 -0.0405 0.1406 0.25 0.3027 0.2754 0.1597">
            <LRDFeature positionX="1" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0444">
        <HistogramWeakHypothesis predictionValues="-0.2456 -0.2383 -0.2012 -0.1938 -0.1738 -0.0762 -0.0483 0.1543 -0.1592 0.2305 0.1055 0.0908 -0.0396 -0.1035 -0.085 -0.1064 -0.1113">
            <LRDFeature positionX="10" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0249">
        <HistogramWeakHypothesis predictionValues="-0.1841 -0.1948 -0.2021 -0.2197 -0.1919 -0.1431 -0.1411 0.0894 -0.2168 0.1714 0.0659 0.1328 0.0693 -0.0093 -0.1729 -0.1855 -0.0464">
            <LRDFeature positionX="2" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0068">
        <HistogramWeakHypothesis predictionValues="-0.2813 -0.2808 -0.2534 -0.2231 -0.1714 -0.0371 -0.0054 0.1333 -0.1328 0.189 0.062 0.0781 -0.0684 -0.0396 -0.085 -0.2158 -0.1621">
            <LRDFeature positionX="11" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0425">
        <HistogramWeakHypothesis predictionValues="-0.2192 0.0381 0.0605 0.1299 0.1147 0.1211 0.1353 0.1318 -0.2725 0.0679 0.0522 0.0239 -0.0376 0.0225 -0.0483 -0.0078 -0.335">
            <LRDFeature positionX="9" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0752">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0557 -0.0039 0.0186 -0.0083 -0.0796 -0.0649 -0.0518 -0.2725 -0.0435 -0.0283 -0.0625 0.1196 0.3057 0.3179 0.3589 0.1895">
            <LRDFeature positionX="5" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0708">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.1982 -0.1665 -0.2026 -0.1421 -0.0732 0.0127 0.1597 -0.0581 0.1973 0.083 0.04 -0.0215 -0.0928 -0.0762 -0.1274 -0.146">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0767">
        <HistogramWeakHypothesis predictionValues="-0.1978 -0.251 -0.1997 -0.1763 -0.0884 -0.0332 -0.0142 0.1577 -0.1104 0.1777 0.064 0.0415 -0.0474 -0.0952 -0.1299 -0.1899 -0.2227">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0928">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.2603 -0.2012 -0.1123 -0.0513 -0.0015 0.1406 0.0767 -0.2422 0.0269 -0.0283 -0.1172 -0.1782 -0.248 -0.3755 -0.3218 -0.2153">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1221">
        <HistogramWeakHypothesis predictionValues="-0.4009 -0.2227 -0.167 -0.0601 -0.0356 0.0127 0.0752 0.1006 -0.21 0.0645 0.0005 -0.0757 -0.1631 -0.2451 -0.332 -0.3418 -0.3452">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.144">
        <HistogramWeakHypothesis predictionValues="-0.1831 0.0317 0.0654 0.1084 0.1484 0.1084 0.1274 0.1426 -0.1973 0.042 0.0259 0.022 -0.0522 0.0356 -0.0654 -0.0264 -0.2813">
            <LRDFeature positionX="1" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1738">
        <HistogramWeakHypothesis predictionValues="0.3389 0.2739 0.1064 0.0469 -0.0024 -0.1104 -0.0371 -0.0645 -0.2075 -0.0723 -0.0215 -0.0229 0.083 0.124 0.1504 0.3262 0.3613">
            <LRDFeature positionX="0" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1831">
        <HistogramWeakHypothesis predictionValues="0.0679 0.0122 -0.0264 -0.0801 -0.0869 -0.0986 -0.1406 -0.1602 0.1147 -0.0957 -0.0767 -0.022 0.0249 0.0942 0.1641 0.2373 0.2129">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1929">
        <HistogramWeakHypothesis predictionValues="-0.2944 -0.2539 -0.1982 -0.1465 -0.0825 -0.0879 0.0859 0.0967 -0.1338 0.0771 0.0039 -0.0703 -0.0688 -0.1514 -0.3105 -0.3257 -0.3276">
            <LRDFeature positionX="11" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.248">
        <HistogramWeakHypothesis predictionValues="-0.4814 -0.4092 -0.2856 -0.1494 -0.0679 0.0176 0.0591 0.0352 -0.1587 0.0503 0.0635 0.0283 -0.0405 -0.2061 -0.3711 -0.4063 -0.4399">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2622">
        <HistogramWeakHypothesis predictionValues="-0.3486 -0.3301 -0.2715 -0.1558 -0.0854 0.043 0.0415 0.082 -0.0449 0.0703 -0.0024 -0.0044 -0.1138 -0.1953 -0.2573 -0.3159 -0.3975">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2656">
        <HistogramWeakHypothesis predictionValues="-0.0908 -0.1963 -0.1309 -0.0845 -0.0474 -0.0078 0.0864 0.084 -0.0747 0.0356 0.0259 -0.1104 -0.1895 -0.2559 -0.4224 -0.458 -0.1782">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2964">
        <HistogramWeakHypothesis predictionValues="-0.3882 -0.2808 -0.2036 -0.0674 -0.0391 -0.0356 0.0356 0.0815 -0.2144 0.106 0.0513 -0.0166 -0.0444 -0.1147 -0.2017 -0.2544 -0.355">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3057">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.1812 -0.3628 -0.2319 -0.1729 -0.147 -0.1016 -0.0039 -0.1821 0.063 0.1392 0.0283 -0.0166 -0.085 -0.1479 -0.0806 0.0195">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3135">
        <HistogramWeakHypothesis predictionValues="-0.2173 -0.0947 -0.0747 -0.0229 0.0327 0.0586 0.0156 0.1714 -0.1841 0.1362 -0.0942 -0.105 -0.1118 -0.1772 -0.1499 -0.1245 -0.2686">
            <LRDFeature positionX="4" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3188">
        <HistogramWeakHypothesis predictionValues="0.0728 0.0869 0.0674 0.0786 0.0957 0.0649 -0.0322 -0.1064 -0.3633 -0.0762 -0.0151 0.1089 0.1665 0.2632 0.2319 0.2993 0.2788">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.335">
        <HistogramWeakHypothesis predictionValues="-0.3159 -0.3027 -0.1782 -0.1294 -0.0659 -0.0156 -0.0078 0.0898 -0.1597 0.1479 0.0728 0.0522 -0.0239 0.0063 -0.0938 -0.2002 -0.228">
            <LRDFeature positionX="9" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3682">
        <HistogramWeakHypothesis predictionValues="0.4092 0.1216 -0.0234 -0.0288 -0.02 -0.0244 -0.0181 -0.0527 -0.29 -0.0854 -0.0645 -0.0566 -0.0137 0.02 0.0483 0.0811 0.0718">
            <LRDFeature positionX="4" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3682">
        <HistogramWeakHypothesis predictionValues="-0.2622 -0.1147 -0.1094 -0.1309 -0.0547 -0.0117 0.0215 0.127 -0.0664 0.1787 0.0488 0.0103 -0.062 -0.1138 -0.1123 -0.165 -0.2344">
            <LRDFeature positionX="10" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3862">
        <HistogramWeakHypothesis predictionValues="0.3052 0.1821 0.1265 -0.0488 -0.123 -0.0054 -0.0239 0.0166 -0.2598 0.0059 -0.0322 -0.0273 -0.0273 0.0195 0.0864 0.1426 0.2754">
            <LRDFeature positionX="3" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3945">
        <HistogramWeakHypothesis predictionValues="-0.2451 -0.188 -0.1904 -0.123 -0.0229 -0.0195 0.0469 0.062 -0.1572 0.0879 0.042 -0.0566 -0.1108 -0.1948 -0.2368 -0.2612 -0.3535">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4199">
        <HistogramWeakHypothesis predictionValues="0.231 0.1792 0.0737 0.0313 0.0161 0.0024 -0.0767 -0.0034 -0.2461 -0.0181 -0.082 -0.0127 -0.0513 -0.062 -0.0483 0.1626 0.2871">
            <LRDFeature positionX="7" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4312">
        <HistogramWeakHypothesis predictionValues="0.3984 0.1289 -0.0088 -0.043 -0.042 -0.019 -0.0322 -0.0269 -0.271 -0.0815 -0.084 -0.0278 -0.0117 0.0171 0.0605 0.0723 0.0791">
            <LRDFeature positionX="6" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4214">
        <HistogramWeakHypothesis predictionValues="-0.1484 -0.105 -0.124 -0.0308 0.0078 0.0063 0.0264 0.1636 -0.1841 0.1206 -0.0234 -0.0303 -0.0117 -0.1113 -0.1753 -0.1328 -0.2397">
            <LRDFeature positionX="5" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4404">
        <HistogramWeakHypothesis predictionValues="0.1875 0.1919 0.1406 0.0518 0.0249 -0.001 -0.084 0.0015 -0.3711 0.0376 -0.0522 -0.0278 0.0107 0.0039 0.0596 0.1426 0.1826">
            <LRDFeature positionX="7" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4414">
        <HistogramWeakHypothesis predictionValues="-0.2368 -0.0962 0.0068 0.1143 0.1006 0.0801 0.0669 -0.0112 -0.3101 -0.104 -0.0566 0.0059 0.0361 0.105 0.0698 0.1626 0.1328">
            <LRDFeature positionX="7" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4424">
        <HistogramWeakHypothesis predictionValues="-0.1685 -0.1006 -0.2236 -0.166 -0.1035 -0.0918 -0.0146 0.064 -0.1548 0.0957 0.0757 -0.0557 -0.0571 -0.1382 -0.1548 -0.1191 0.0029">
            <LRDFeature positionX="1" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4609">
        <HistogramWeakHypothesis predictionValues="-0.1875 -0.1597 -0.2622 -0.2314 -0.165 -0.1143 -0.0142 0.0464 0.0479 0.0957 0.0181 -0.0728 -0.1396 -0.1611 -0.3447 -0.1416 -0.2339">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4761">
        <HistogramWeakHypothesis predictionValues="-0.4258 -0.2993 -0.1904 -0.1519 -0.0537 0.0005 0.061 0.0654 -0.0469 0.0317 -0.022 -0.1069 -0.1729 -0.251 -0.2896 -0.3818 -0.2891">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4932">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.2344 -0.145 -0.0996 -0.0771 0.0322 0.0386 0.1421 -0.0908 0.1118 -0.0098 0.0298 -0.0591 -0.0488 -0.0718 -0.1021 -0.1201">
            <LRDFeature positionX="1" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5112">
        <HistogramWeakHypothesis predictionValues="-0.042 -0.0459 0.0508 0.021 0.166 0.1748 0.0874 0.0054 0.3916 -0.0815 0.043 0.0439 0.1162 0.1445 0.1133 0.1836 -0.0146">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5313">
        <HistogramWeakHypothesis predictionValues="0.062 -0.0737 0.042 -0.0181 0.001 0.0068 0.0254 -0.0107 0.2725 -0.0386 -0.0513 -0.0923 -0.0693 -0.0615 -0.1387 -0.0703 -0.0762">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5356">
        <HistogramWeakHypothesis predictionValues="0.0117 0.0396 -0.0239 0.0127 0.0835 0.0894 0.0752 0.0122 0.3721 -0.0923 0.0508 0.0732 0.1128 0.1572 0.145 0.0864 0.0811">
            <LRDFeature positionX="0" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5488">
        <HistogramWeakHypothesis predictionValues="-0.1943 -0.1367 -0.0923 -0.0239 0.1226 0.1572 0.0869 0.0693 0 -0.0239 0.0308 0.0571 0.0112 -0.0352 -0.0825 0 0">
            <LRDFeature positionX="1" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5625">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.1689 -0.2676 -0.311 -0.1816 -0.0811 -0.0269 0.0059 -0.0977 0.0811 0.0444 -0.0542 -0.0498 -0.1807 -0.3188 -0.3159 -0.2485">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5752">
        <HistogramWeakHypothesis predictionValues="-0.1689 -0.1357 -0.0835 -0.0942 -0.0615 -0.0288 0.0293 0.1221 -0.0444 0.1274 0.0415 0.0332 -0.0708 -0.0996 -0.1113 -0.1372 -0.2354">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5786">
        <HistogramWeakHypothesis predictionValues="-0.126 -0.0034 0 0.042 0.0234 0.0313 0.0884 0.0879 -0.1323 0.082 0.0469 -0.0146 -0.0391 -0.041 -0.1074 -0.1523 -0.4106">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5835">
        <HistogramWeakHypothesis predictionValues="-0.1704 -0.0884 -0.0337 0.001 0.0205 0.0547 0.0933 0.0967 -0.1421 0.127 0.0542 0.0308 0.0352 -0.0337 -0.1035 -0.1563 -0.353">
            <LRDFeature positionX="7" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6021">
        <HistogramWeakHypothesis predictionValues="0.0166 -0.0317 0.0215 0.0112 -0.0259 -0.0786 -0.0332 -0.0264 -0.2246 -0.0171 -0.0132 -0.082 0.0791 0.1372 0.1802 0.2021 0.2251">
            <LRDFeature positionX="9" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6016">
        <HistogramWeakHypothesis predictionValues="0.0425 0.0278 -0.0225 -0.0884 -0.1226 -0.062 -0.1265 -0.1025 0.2026 -0.0781 -0.0063 -0.0186 0.0142 0.0674 0.0835 0.1699 0.1479">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6094">
        <HistogramWeakHypothesis predictionValues="0.2686 0.0996 0.0054 0.0513 0.0869 0.0737 -0.0723 0.001 -0.2729 -0.0063 -0.1089 -0.0444 -0.0361 -0.0234 -0.0771 0.0415 0.0552">
            <LRDFeature positionX="2" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6011">
        <HistogramWeakHypothesis predictionValues="-0.229 -0.2056 -0.0801 -0.0571 -0.1558 -0.0796 -0.0239 0.0771 -0.1582 0.0991 0.0415 0.1055 0.0181 0.0049 -0.0674 -0.1689 -0.189">
            <LRDFeature positionX="3" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6323">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.1182 -0.2227 -0.1343 -0.062 -0.0801 -0.0444 0.0005 -0.1572 0.0874 0.0669 0.0146 -0.0361 -0.0674 -0.1445 -0.2168 -0.3159">
            <LRDFeature positionX="0" positionY="5" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6323">
        <HistogramWeakHypothesis predictionValues="-0.1997 0.0444 0.0703 0.1343 0.0674 0.0522 0.0415 0.043 -0.1851 -0.0083 -0.0547 -0.0269 -0.083 -0.0459 -0.0625 -0.0107 -0.1099">
            <LRDFeature positionX="7" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6553">
        <HistogramWeakHypothesis predictionValues="-0.0645 -0.1123 -0.0698 -0.0171 -0.0024 0.0396 0.0571 0.1055 0.0542 0.062 0.0376 -0.0059 -0.0532 -0.1064 -0.207 -0.2622 -0.2368">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6631">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.1631 -0.1309 -0.0981 -0.0547 0.0308 0.0083 0.1177 -0.1426 0.1035 0.0186 0.0352 -0.0527 -0.0923 -0.0708 -0.0825 -0.1333">
            <LRDFeature positionX="2" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.689">
        <HistogramWeakHypothesis predictionValues="-0.2437 -0.1357 -0.0313 0.1265 0.0938 -0.0557 -0.0078 -0.0049 -0.3037 0.0381 0.0557 0.0254 -0.0039 0.0234 -0.0615 -0.1938 -0.2109">
            <LRDFeature positionX="5" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6968">
        <HistogramWeakHypothesis predictionValues="-0.1943 -0.043 -0.0068 0.0825 0.0923 0.0635 0.0142 -0.0493 -0.2793 -0.0742 -0.0469 0.0449 0.0737 0.1382 0.1685 0.1353 0.0938">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7129">
        <HistogramWeakHypothesis predictionValues="0.1963 0.1587 0.0801 -0.043 -0.1323 -0.0361 -0.0366 0.0166 -0.2305 0.061 -0.0317 0.0464 -0.0146 0.0811 0.0596 0.1514 0.2119">
            <LRDFeature positionX="8" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7075">
        <HistogramWeakHypothesis predictionValues="-0.1123 -0.0566 -0.145 -0.124 -0.0698 -0.0996 -0.0298 0.0435 0.1499 0.0693 0.0049 -0.0479 -0.1064 -0.1123 -0.1729 -0.2163 -0.1157">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.73">
        <HistogramWeakHypothesis predictionValues="-0.1753 -0.1318 -0.1411 -0.1221 -0.0903 0.0034 0.0435 0.0942 -0.0625 0.0854 0.0229 0.0049 -0.062 -0.0493 -0.1143 -0.1777 -0.0923">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7422">
        <HistogramWeakHypothesis predictionValues="-0.3291 -0.3057 -0.2866 -0.1309 -0.0073 -0.0146 0.0601 0.0122 -0.1416 0.022 0.0835 0.0376 -0.0078 -0.0342 -0.1689 -0.2793 -0.2793">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7437">
        <HistogramWeakHypothesis predictionValues="-0.1426 -0.2461 -0.1914 -0.1011 -0.0454 -0.0396 0.0757 0.0894 -0.0811 0.0444 0.0356 -0.0522 -0.0718 -0.1616 -0.2266 -0.2524 -0.2524">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7485">
        <HistogramWeakHypothesis predictionValues="-0.208 -0.228 -0.1855 -0.0986 -0.0322 -0.0664 0.041 0.0347 -0.1455 0.0806 0.0752 0.0234 -0.0298 -0.1006 -0.1738 -0.2241 -0.2339">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.77">
        <HistogramWeakHypothesis predictionValues="0.1226 0.0918 0.0239 0.0156 0.0342 -0.0537 -0.0264 -0.061 -0.2285 -0.0366 -0.0186 -0.0122 0.0552 0.0791 0.1724 0.2329 0.1997">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.77">
        <HistogramWeakHypothesis predictionValues="-0.1538 -0.1812 -0.1587 -0.0928 -0.0322 -0.001 0.0166 0.0913 -0.0488 0.1025 0.0347 0.0088 -0.0503 -0.0938 -0.127 -0.186 -0.2266">
            <LRDFeature positionX="9" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7734">
        <HistogramWeakHypothesis predictionValues="-0.1465 -0.1328 -0.1152 -0.1631 -0.1035 -0.1177 -0.0591 0.0249 -0.1235 0.0635 0.0454 0.0562 0.061 0.021 -0.0444 0.0737 0.0762">
            <LRDFeature positionX="7" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7939">
        <HistogramWeakHypothesis predictionValues="0.2842 0.1855 0.0947 0.0527 0.0181 0.0054 -0.083 0.0347 -0.1934 0.022 -0.0313 -0.0376 -0.0537 -0.0669 -0.085 0.0874 0.1709">
            <LRDFeature positionX="7" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8188">
        <HistogramWeakHypothesis predictionValues="-0.0576 0.0229 -0.0322 0.0313 0.0371 -0.0142 0.0005 0.041 -0.3081 0.0298 0.0063 -0.0171 0.0195 0.0396 0.021 -0.0889 -0.2285">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8145">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.0718 -0.1431 -0.0552 0.0078 0.0503 0.0376 0.1382 -0.1685 0.0962 0.0146 0.0317 -0.0332 -0.0386 -0.106 -0.0625 -0.1094">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8242">
        <HistogramWeakHypothesis predictionValues="0.0068 0.085 0.1416 0.1006 0.1016 0.0503 -0.0327 -0.0469 -0.2583 -0.0664 0.001 0.0728 0.126 0.0869 0.0879 0.0161 -0.0557">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8301">
        <HistogramWeakHypothesis predictionValues="-0.1274 -0.2949 -0.1543 -0.1631 -0.0596 -0.0371 -0.0186 0.002 -0.0508 0.061 0.0684 0.0493 -0.0161 -0.1484 -0.1602 -0.2935 -0.3105">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8516">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0854 -0.0132 0.0024 0.0684 0.0996 0.0518 -0.0073 0.3198 -0.0928 -0.0098 0.0396 0.0942 0.1499 0.1909 -0.0435 -0.0425">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8579">
        <HistogramWeakHypothesis predictionValues="-0.0493 -0.0815 -0.0566 -0.0215 0.0073 0.0547 0.0688 0.0381 0.2148 0.0103 -0.0161 -0.0103 -0.0977 -0.1055 -0.0776 -0.1226 -0.1934">
            <LRDFeature positionX="13" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8677">
        <HistogramWeakHypothesis predictionValues="-0.3145 -0.1548 -0.0835 -0.0825 -0.0005 -0.0371 0.0596 0.1025 -0.1724 0.0581 0.0034 -0.0684 0.0273 -0.0244 -0.0703 -0.0874 -0.1772">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8862">
        <HistogramWeakHypothesis predictionValues="-0.2119 -0.3018 -0.2363 -0.0991 -0.064 0.0059 0.019 0.0405 -0.0811 0.061 0.0679 0.0078 -0.0288 -0.0786 -0.2686 -0.2412 -0.2217">
            <LRDFeature positionX="7" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9014">
        <HistogramWeakHypothesis predictionValues="0.228 0.125 0.021 0.02 -0.0439 -0.0605 -0.0625 -0.0361 -0.1509 -0.0078 -0.0361 -0.0044 0.0327 0.0459 0.0703 0.1567 0.1255">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9048">
        <HistogramWeakHypothesis predictionValues="0.3428 0.1509 0.1367 0.002 -0.1113 0.0181 0.0229 0.0205 -0.1162 -0.02 -0.0649 -0.0327 -0.021 -0.0151 0.0625 0.063 0.145">
            <LRDFeature positionX="1" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8916">
        <HistogramWeakHypothesis predictionValues="-0.1143 -0.0898 -0.082 -0.0811 -0.0986 0.0063 0.0132 0.1123 -0.0146 0.1006 0.002 0.0225 -0.0469 -0.085 -0.1113 -0.1748 -0.1836">
            <LRDFeature positionX="11" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8984">
        <HistogramWeakHypothesis predictionValues="-0.2207 -0.2197 -0.2695 -0.1489 -0.104 -0.022 0.0049 0.0244 -0.0186 0.0474 0.0449 0.0483 0.0088 -0.0972 -0.2251 -0.2817 -0.3364">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8984">
        <HistogramWeakHypothesis predictionValues="-0.2729 -0.1943 -0.1216 -0.1201 -0.0498 0.0039 0.0527 0.0532 0.0244 0.0625 0.0669 0.0122 0.0186 -0.0776 -0.1396 -0.1997 -0.1602">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9097">
        <HistogramWeakHypothesis predictionValues="-0.1709 -0.063 -0.0444 -0.0254 -0.0415 -0.0151 0.0308 0.0464 -0.0439 0.1108 0.0928 0.0337 0.0825 0.0688 0.0728 0.0151 -0.1357">
            <LRDFeature positionX="9" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9155">
        <HistogramWeakHypothesis predictionValues="-0.2197 0.0063 -0.0103 0.0278 0.0728 0.0361 0.0645 0.0845 -0.2007 0.0352 0.0557 0.0342 0.0127 0.0166 -0.019 0.0068 -0.1631">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9321">
        <HistogramWeakHypothesis predictionValues="0.2666 0.1484 -0.0176 0.0107 0.0132 -0.0171 -0.0728 -0.0151 -0.1841 -0.0347 -0.0874 -0.0435 -0.0088 -0.0269 -0.0342 0.0835 0.1377">
            <LRDFeature positionX="3" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9219">
        <HistogramWeakHypothesis predictionValues="-0.041 0.0728 0.124 0.1377 0.064 -0.0283 0.0156 0.0054 -0.0479 -0.0298 -0.04 -0.1201 0.0298 0.1445 0.1201 0.0532 0.0947">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.917">
        <HistogramWeakHypothesis predictionValues="-0.022 0.1411 0.0391 0.0884 0.0659 0.0376 -0.0679 -0.0059 -0.2266 -0.001 -0.1108 -0.022 0.0161 -0.0015 0.0088 -0.0015 -0.0977">
            <LRDFeature positionX="6" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.937">
        <HistogramWeakHypothesis predictionValues="0.1797 0.1577 0.124 0.0259 0.0273 0.022 -0.064 0.0259 -0.2422 0.043 -0.082 -0.0396 -0.0083 -0.0005 0.0332 0.0898 0.1489">
            <LRDFeature positionX="8" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9653">
        <HistogramWeakHypothesis predictionValues="-0.3701 -0.2974 -0.2388 -0.1733 -0.0234 0.0195 0.0293 0.0352 -0.0425 0.0542 0.0332 0.0093 -0.0552 -0.1621 -0.2109 -0.2305 -0.2344">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9668">
        <HistogramWeakHypothesis predictionValues="-0.1602 -0.0815 0.0337 0.0625 0.0991 0.0786 0.0317 -0.0635 0.2598 -0.0625 0.0049 0.0889 0.1001 0.0786 0.0425 -0.0137 -0.0659">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9941">
        <HistogramWeakHypothesis predictionValues="-0.3467 -0.2354 -0.1929 -0.0464 -0.0088 0.0313 0.0308 0.0259 -0.2104 0.0259 0.041 -0.0015 -0.0244 -0.1138 -0.1812 -0.2476 -0.1797">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9937">
        <HistogramWeakHypothesis predictionValues="-0.1167 -0.3125 -0.2979 -0.2017 -0.0879 -0.0229 0.0679 0.0229 -0.1089 0.0283 0.0381 0.0254 -0.0747 -0.1846 -0.2964 -0.2798 -0.1611">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0161">
        <HistogramWeakHypothesis predictionValues="-0.2969 -0.2529 -0.1416 -0.041 -0.0015 0.0366 0.0381 0.0327 -0.1396 0.0264 0.0054 0.0146 -0.042 -0.1104 -0.2285 -0.3936 -0.3647">
            <LRDFeature positionX="7" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0269">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0313 0.0288 0.0747 0.0425 0.061 0.0029 -0.0044 -0.292 -0.0405 -0.0107 0.0259 0.0903 0.0859 0.188 0.1719 0.1685">
            <LRDFeature positionX="3" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0425">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.0952 -0.1143 -0.0674 -0.0674 -0.0527 -0.0215 0.0664 -0.0713 0.0688 0.0103 -0.0015 -0.0249 -0.1055 -0.1782 -0.3057 -0.3896">
            <LRDFeature positionX="4" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0513">
        <HistogramWeakHypothesis predictionValues="0.229 0.1118 0.0649 0.0161 -0.02 -0.04 -0.0557 -0.0786 -0.1641 -0.0723 -0.0337 -0.0205 0.002 0.0063 0.0005 0.0146 0.2266">
            <LRDFeature positionX="8" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0303">
        <HistogramWeakHypothesis predictionValues="-0.1279 -0.1016 -0.0884 -0.0776 -0.0493 -0.001 0.001 0.0264 -0.0605 0.0435 0.0688 0.0576 0.0298 -0.0127 -0.1299 -0.2275 -0.376">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0396">
        <HistogramWeakHypothesis predictionValues="-0.1685 -0.0537 0.0737 0.0337 0.0728 0.0571 0.0571 0.0781 -0.0942 0.0239 0.0195 0.0034 -0.002 0.0259 0.0044 -0.0054 -0.1484">
            <LRDFeature positionX="1" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.04">
        <HistogramWeakHypothesis predictionValues="-0.2588 -0.2979 -0.2393 -0.1724 -0.1094 -0.0908 -0.0425 0.0093 -0.0718 0.0723 0.0596 0.0142 0.0352 0.0083 -0.0737 -0.0903 -0.2959">
            <LRDFeature positionX="3" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0562">
        <HistogramWeakHypothesis predictionValues="-0.2197 -0.2959 -0.2881 -0.1318 -0.0693 0.0244 0.0732 0.0215 -0.0615 0.0068 0.0103 -0.0283 -0.1089 -0.1592 -0.2534 -0.1704 -0.1338">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.061">
        <HistogramWeakHypothesis predictionValues="-0.0635 -0.2012 -0.0859 -0.1069 -0.0679 -0.1396 -0.0444 0.0376 0.0088 0.1045 0.0308 -0.0469 -0.0488 -0.0498 -0.0737 -0.1191 -0.125">
            <LRDFeature positionX="0" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.082">
        <HistogramWeakHypothesis predictionValues="-0.0732 -0.0923 -0.1748 -0.0347 -0.0547 -0.0698 -0.0425 -0.0054 0.167 0.0581 0.0239 -0.0327 -0.0518 -0.0439 -0.1128 -0.1455 -0.0869">
            <LRDFeature positionX="0" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0991">
        <HistogramWeakHypothesis predictionValues="0.1431 0.0845 -0.0176 -0.0186 -0.0098 -0.0381 -0.0728 -0.0347 -0.0728 -0.0308 -0.0586 -0.0259 0.0342 0.0063 0.0117 0.168 0.2017">
            <LRDFeature positionX="5" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0962">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.0859 -0.1377 -0.0728 -0.002 -0.0151 -0.0146 0.1113 -0.0791 0.1025 0.0151 -0.0107 0.0059 -0.1099 -0.1323 -0.0737 -0.0811">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0996">
        <HistogramWeakHypothesis predictionValues="-0.2349 -0.0322 0.1489 0.1392 0.0371 -0.123 -0.021 -0.0005 -0.0903 0.0537 0.0112 -0.0278 0.0391 0.0303 0.0024 -0.0093 -0.0859">
            <LRDFeature positionX="8" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0972">
        <HistogramWeakHypothesis predictionValues="-0.3477 -0.3037 -0.1655 -0.0513 0.0137 -0.0215 0.0142 0.0518 -0.1572 0.0313 0.04 -0.0024 -0.0146 -0.0879 -0.1738 -0.2217 -0.2563">
            <LRDFeature positionX="5" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
