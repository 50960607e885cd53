<WaldBoostClassifier classifierName="rankface face proposals" sizeX="16" sizeY="16" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="3" threshold="6" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-0.6958">
        <HistogramWeakHypothesis predictionValues="1.1338 0.9136 0.7461 0.4805 0.1875 0.0454 -0.0298 -0.0249 -1.2173 -0.1929 -0.4248 -0.5737 -0.6958 -0.7334 -0.8203 -0.8813 -0.8672">
            <LRDFeature positionX="4" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7378">
        <HistogramWeakHypothesis predictionValues="0.8208 0.8091 0.6714 0.499 0.3477 0.1064 0.1211 -0.0537 -0.9702 -0.313 -0.4395 -0.5308 -0.5151 -0.5781 -0.5986 -0.5981 -0.5112">
            <LRDFeature positionX="3" positionY="3" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6465">
        <HistogramWeakHypothesis predictionValues="-0.9375 -0.9111 -0.813 -0.6504 -0.5063 -0.3984 -0.2021 0.022 -0.668 0.2266 0.2295 0.2212 0.3008 0.3633 0.3433 0.3838 0.645">
            <LRDFeature positionX="9" positionY="7" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5498">
        <HistogramWeakHypothesis predictionValues="-0.3291 -0.5845 -0.5845 -0.5347 -0.5278 -0.4819 -0.2676 -0.1396 -0.7227 0.252 0.3218 0.3472 0.3423 0.3066 0.2051 0.1509 0.0142">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4604">
        <HistogramWeakHypothesis predictionValues="-0.3638 -0.418 -0.4526 -0.356 -0.2764 -0.1934 0.0474 0.3921 -0.3281 0.2788 -0.0195 -0.3477 -0.481 -0.6094 -0.6587 -0.5786 -0.3926">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3931">
        <HistogramWeakHypothesis predictionValues="-0.3354 -0.354 -0.4575 -0.3345 -0.2778 -0.1831 0.0522 0.3457 -0.2578 0.2344 -0.0396 -0.3804 -0.4619 -0.5532 -0.5952 -0.5078 -0.3491">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3301">
        <HistogramWeakHypothesis predictionValues="-0.4297 -0.4927 -0.5117 -0.4517 -0.4194 -0.3247 -0.1401 0.0303 -0.3384 0.3384 0.2202 0.0166 -0.0913 -0.2104 -0.4517 -0.5244 -0.4419">
            <LRDFeature positionX="0" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2563">
        <HistogramWeakHypothesis predictionValues="-0.5425 -0.3652 -0.2773 -0.0991 0.0361 0.0903 0.1719 0.2324 -0.5303 -0.1445 -0.1992 -0.3447 -0.4429 -0.5166 -0.5732 -0.561 -0.3237">
            <LRDFeature positionX="2" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2124">
        <HistogramWeakHypothesis predictionValues="-0.3374 -0.5073 -0.5371 -0.4092 -0.375 -0.2666 -0.1245 0.0229 -0.3154 0.292 0.1948 -0.0005 -0.1079 -0.2173 -0.4448 -0.4551 -0.3809">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1816">
        <HistogramWeakHypothesis predictionValues="-0.123 -0.0576 -0.1094 0.0186 0.0776 0.0635 0.1992 0.1709 -0.5483 -0.1445 -0.2671 -0.2939 -0.415 -0.4463 -0.4063 -0.4077 -0.3164">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1265">
        <HistogramWeakHypothesis predictionValues="0.5078 0.3311 0.2603 0.1489 0.0498 -0.0576 -0.1177 -0.1021 -0.4565 -0.1318 -0.1943 -0.1694 -0.0996 -0.1187 -0.1265 -0.2334 -0.187">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0986">
        <HistogramWeakHypothesis predictionValues="-0.2974 -0.3398 -0.4058 -0.3047 -0.2397 -0.2021 -0.208 -0.0835 -0.498 0.0327 -0.0269 0.0649 0.1045 0.1211 0.1372 0.3076 0.5156">
            <LRDFeature positionX="5" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.064">
        <HistogramWeakHypothesis predictionValues="-0.1714 -0.2417 -0.4463 -0.4385 -0.3599 -0.2876 -0.1191 0.0947 -0.0693 0.2813 0.0171 -0.1279 -0.1973 -0.249 -0.3218 -0.2012 -0.3101">
            <LRDFeature positionX="8" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0366">
        <HistogramWeakHypothesis predictionValues="-0.374 -0.3804 -0.3354 -0.2856 -0.1802 -0.1558 0.0142 0.2305 -0.0708 0.3159 0.1733 -0.0112 -0.04 -0.0811 -0.1401 -0.2236 -0.2412">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0249">
        <HistogramWeakHypothesis predictionValues="-0.4609 -0.5854 -0.5112 -0.3911 -0.2197 -0.0449 0.0479 0.1621 -0.2202 0.1196 0.0938 -0.0449 -0.2188 -0.3877 -0.5332 -0.7178 -0.6348">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0415">
        <HistogramWeakHypothesis predictionValues="0.2749 0.3198 0.3306 0.2798 0.2461 0.1787 0.063 -0.0996 -0.4834 -0.1997 -0.1367 -0.0225 0.061 0.1094 0.1396 0.1108 -0.083">
            <LRDFeature positionX="5" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0786">
        <HistogramWeakHypothesis predictionValues="-0.6001 -0.5469 -0.4009 -0.3242 -0.1675 -0.0605 0.0439 0.1938 -0.1372 0.0991 0.0156 -0.1353 -0.2563 -0.4126 -0.5015 -0.6265 -0.4346">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0879">
        <HistogramWeakHypothesis predictionValues="-0.189 -0.3252 -0.2319 -0.1421 -0.1084 -0.0049 0.1929 0.1924 -0.3076 -0.0938 -0.1484 -0.2393 -0.293 -0.3579 -0.2813 -0.2471 -0.1592">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1084">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.1973 -0.0967 -0.0933 -0.0625 -0.1694 -0.1938 -0.1304 -0.314 -0.1357 -0.1147 -0.083 0.0483 0.1323 0.2188 0.3169 0.4224">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1353">
        <HistogramWeakHypothesis predictionValues="-0.1787 -0.2656 -0.3491 -0.3306 -0.3218 -0.2241 -0.0703 0.0918 -0.0093 0.2212 -0.0249 -0.1851 -0.2119 -0.2461 -0.2974 -0.2168 -0.1387">
            <LRDFeature positionX="1" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1743">
        <HistogramWeakHypothesis predictionValues="0.5205 0.3633 0.2783 0.1143 0.0034 -0.0835 -0.1294 -0.0171 -0.4077 -0.0288 -0.1069 -0.1016 -0.1606 -0.209 -0.1465 -0.0713 0.1504">
            <LRDFeature positionX="7" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1982">
        <HistogramWeakHypothesis predictionValues="0.2056 0.0215 -0.0107 -0.0776 -0.0396 -0.0645 -0.0923 -0.1006 -0.145 -0.1606 -0.1431 -0.1421 -0.104 -0.1191 0.0054 0.0786 0.3643">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2222">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.2666 -0.3413 -0.2119 -0.1797 -0.1353 -0.0439 -0.0059 -0.3164 0.1875 0.1733 0.0352 -0.0659 -0.2813 -0.3843 -0.418 -0.3818">
            <LRDFeature positionX="3" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.25">
        <HistogramWeakHypothesis predictionValues="0.2285 0.2661 0.1274 -0.0923 -0.1045 -0.1782 -0.1328 -0.0776 -0.4219 0.0068 0.0464 0.0859 0.1714 0.2798 0.3315 0.4048 0.3105">
            <LRDFeature positionX="4" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2622">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.2236 -0.3462 -0.374 -0.3164 -0.2925 -0.084 0.0532 -0.0205 0.1841 0.064 -0.0918 -0.1909 -0.3276 -0.4058 -0.3452 -0.2988">
            <LRDFeature positionX="0" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3071">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0894 -0.0249 0.0273 0.0801 0.0977 0.0874 0.187 -0.2339 0.1558 0.0142 0.0562 -0.0298 -0.1826 -0.3223 -0.4136 -0.3843">
            <LRDFeature positionX="2" positionY="9" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3491">
        <HistogramWeakHypothesis predictionValues="-0.5527 -0.6416 -0.4463 -0.3384 -0.1943 -0.0225 0.0684 0.0635 -0.083 0.1265 0.0708 -0.0547 -0.2075 -0.3911 -0.4473 -0.4697 -0.458">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3682">
        <HistogramWeakHypothesis predictionValues="-0.1138 0.0659 0.1978 0.2148 0.1538 0.0757 -0.0444 -0.1431 -0.4165 -0.1216 0 0.0806 0.1914 0.2471 0.2437 0.2881 0.1489">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3838">
        <HistogramWeakHypothesis predictionValues="-0.1929 -0.063 0.0957 -0.0347 -0.0854 -0.1509 -0.1807 -0.1924 -0.2075 -0.1455 -0.1489 -0.0444 0.02 0.1348 0.2793 0.1201 0.0181">
            <LRDFeature positionX="13" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3892">
        <HistogramWeakHypothesis predictionValues="-0.0542 -0.1499 -0.2153 -0.2417 -0.2002 -0.1572 -0.0215 0.2095 -0.1953 0.1157 0.0063 -0.104 -0.1265 -0.1357 -0.1763 -0.001 0.0688">
            <LRDFeature positionX="0" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4146">
        <HistogramWeakHypothesis predictionValues="-0.2456 -0.2192 -0.2407 -0.3662 -0.2676 -0.1982 -0.0811 0.0889 -0.0083 0.144 0.0439 -0.1055 -0.1787 -0.2813 -0.4707 -0.3931 -0.3403">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4238">
        <HistogramWeakHypothesis predictionValues="-0.0269 0.1392 0.103 0.1597 0.1489 0.0977 -0.0469 -0.0859 -0.3818 -0.1953 -0.3535 -0.2183 -0.2148 -0.2021 -0.126 -0.1323 -0.2144">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4746">
        <HistogramWeakHypothesis predictionValues="0.4438 0.3276 0.2158 0.0444 -0.0806 -0.1245 -0.1543 -0.0894 -0.356 -0.0308 -0.0547 -0.0303 0.0317 0.1416 0.23 0.3848 0.5024">
            <LRDFeature positionX="3" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4834">
        <HistogramWeakHypothesis predictionValues="-0.0825 -0.2476 -0.2876 -0.312 -0.2466 -0.2295 -0.1909 -0.0493 -0.3159 0.1235 0.1318 0.0669 0.0034 -0.1064 -0.2417 -0.2813 -0.3062">
            <LRDFeature positionX="3" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5283">
        <HistogramWeakHypothesis predictionValues="0.2627 0.436 0.4692 0.3965 0.2505 0.1455 0.0566 -0.0137 -0.332 -0.0728 -0.0464 -0.085 -0.0313 0.1123 0.1533 0.3765 0.6089">
            <LRDFeature positionX="5" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5366">
        <HistogramWeakHypothesis predictionValues="-0.3696 -0.3872 -0.3896 -0.2935 -0.1626 -0.1016 0.0503 0.1484 0.0049 0.0508 -0.0386 -0.0991 -0.2598 -0.2959 -0.3364 -0.2778 -0.1914">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5674">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.1094 -0.0146 -0.0151 0.0464 0.0933 0.1128 0.168 -0.1377 0.0488 -0.0244 -0.0874 -0.1587 -0.3682 -0.4912 -0.5425 -0.5024">
            <LRDFeature positionX="8" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.582">
        <HistogramWeakHypothesis predictionValues="-0.2026 -0.3003 -0.2539 -0.1626 -0.0889 0.0366 0.0908 0.1143 -0.2969 0.106 0.0688 0 -0.1006 -0.1738 -0.2856 -0.4019 -0.2495">
            <LRDFeature positionX="6" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6084">
        <HistogramWeakHypothesis predictionValues="0.1831 0.2573 0.2417 0.1289 0.0815 -0.0322 -0.084 -0.064 -0.2817 -0.0991 -0.1221 -0.104 -0.0894 -0.0269 0.0591 0.1846 0.3521">
            <LRDFeature positionX="6" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6182">
        <HistogramWeakHypothesis predictionValues="-0.2983 -0.4346 -0.4653 -0.3423 -0.1743 0.0024 0.1226 0.1523 -0.1289 0.0303 -0.0483 -0.1113 -0.1914 -0.2754 -0.186 -0.1997 -0.0171">
            <LRDFeature positionX="11" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6592">
        <HistogramWeakHypothesis predictionValues="-0.2842 -0.4253 -0.4097 -0.3467 -0.2148 -0.0889 -0.0376 0.0127 -0.0625 0.1255 0.0698 0.0137 -0.1021 -0.2783 -0.3613 -0.4648 -0.4863">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6797">
        <HistogramWeakHypothesis predictionValues="-0.3994 -0.3086 -0.3096 -0.1816 -0.1392 -0.0874 0.019 0.0767 0.0562 0.1191 -0.0137 -0.1626 -0.2524 -0.418 -0.4468 -0.3916 -0.144">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6934">
        <HistogramWeakHypothesis predictionValues="-0.3682 -0.248 -0.1597 -0.1846 -0.0815 -0.0991 0.0283 0.1479 0.0718 0.1729 0.1353 0 -0.0273 -0.0903 -0.126 -0.2173 -0.2871">
            <LRDFeature positionX="12" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.71">
        <HistogramWeakHypothesis predictionValues="0.1016 0.2021 0.2124 0.2207 0.1602 0.1138 0.019 -0.0552 -0.2935 -0.1455 -0.0947 -0.0483 0.0181 0.0376 0.1138 0.0684 -0.0532">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7026">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.2583 -0.293 -0.2388 -0.1982 -0.1494 -0.0049 0.0591 -0.106 0.1519 0.1201 0.042 -0.1035 -0.2363 -0.3203 -0.3306 -0.2363">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.729">
        <HistogramWeakHypothesis predictionValues="-0.1851 -0.104 -0.0356 -0.0361 0.0264 0.0679 0.1177 0.1323 -0.1133 0.1245 0.0557 -0.0156 -0.145 -0.2065 -0.3179 -0.5225 -0.4204">
            <LRDFeature positionX="6" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7412">
        <HistogramWeakHypothesis predictionValues="-0.3403 -0.2271 -0.2417 -0.2422 -0.1812 -0.1289 -0.0532 0.0444 0.082 0.1274 0.0327 -0.0688 -0.2168 -0.3823 -0.436 -0.4131 -0.2622">
            <LRDFeature positionX="0" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.771">
        <HistogramWeakHypothesis predictionValues="0.3745 0.2427 0.1665 0.0659 0.042 -0.0244 -0.1333 -0.0562 -0.2188 -0.1074 -0.1416 -0.0615 -0.0225 0.022 0.0615 0.1519 0.2173">
            <LRDFeature positionX="3" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7715">
        <HistogramWeakHypothesis predictionValues="-0.2021 -0.0859 -0.0454 -0.0322 0.0454 0.0645 0.0981 0.0933 -0.1274 0.1294 0.0864 0.0034 -0.1079 -0.2061 -0.354 -0.5181 -0.4224">
            <LRDFeature positionX="4" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7988">
        <HistogramWeakHypothesis predictionValues="-0.2773 -0.0737 -0.0151 0.0352 0.063 0.0474 0.0884 0.1553 -0.1782 0.0942 -0.0854 -0.1357 -0.2417 -0.2881 -0.3345 -0.4609 -0.4956">
            <LRDFeature positionX="4" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.814">
        <HistogramWeakHypothesis predictionValues="-0.2642 -0.2686 -0.2207 -0.1328 -0.0586 -0.0557 -0.0034 0.1431 0.04 0.1689 0.1094 0.0229 -0.0059 -0.1182 -0.1904 -0.2407 -0.2876">
            <LRDFeature positionX="4" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8418">
        <HistogramWeakHypothesis predictionValues="0.3643 0.1665 0.0713 -0.0049 -0.043 -0.0869 -0.0928 -0.0591 -0.1943 -0.0781 -0.1069 -0.0391 0.0273 0.1055 0.1665 0.1855 0.2505">
            <LRDFeature positionX="2" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8818">
        <HistogramWeakHypothesis predictionValues="-0.436 -0.5791 -0.4614 -0.2891 -0.1079 0.0269 0.0625 0.0776 -0.0083 0.0459 -0.0015 -0.0459 -0.2031 -0.3633 -0.4233 -0.4072 -0.3008">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8911">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.3467 -0.2979 -0.2246 -0.0796 0.0557 0.041 0.1191 -0.0845 0.0981 0.0259 0.0225 -0.0674 -0.2363 -0.333 -0.4507 -0.377">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9131">
        <HistogramWeakHypothesis predictionValues="0.4429 0.354 0.2891 0.2261 0.1523 0.0732 0.0381 -0.0239 -0.3042 -0.0352 -0.0479 -0.0635 0.0034 0.0981 0.189 0.3706 0.52">
            <LRDFeature positionX="7" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8906">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.04 -0.1328 -0.2285 -0.2002 -0.1353 -0.0527 0.0923 0.0918 0.1123 -0.0742 -0.1646 -0.1948 -0.2729 -0.2134 -0.1528 -0.1006">
            <LRDFeature positionX="10" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9268">
        <HistogramWeakHypothesis predictionValues="-0.4683 -0.4175 -0.1221 0.0195 0.0166 0.0728 0.0815 0.1626 -0.1592 0.0796 0.0107 -0.0342 -0.104 -0.1006 -0.168 -0.2349 -0.3169">
            <LRDFeature positionX="9" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9546">
        <HistogramWeakHypothesis predictionValues="-0.394 -0.4497 -0.3477 -0.291 -0.1362 -0.0142 0.0127 0.0903 -0.0767 0.0688 0.0303 -0.0552 -0.1753 -0.3193 -0.3525 -0.3643 -0.2285">
            <LRDFeature positionX="3" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9619">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.1519 -0.1392 -0.0962 -0.1055 -0.0537 0.0327 0.0474 0.0591 0.1309 -0.0479 -0.1523 -0.23 -0.394 -0.3525 -0.3301 -0.2046">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.98">
        <HistogramWeakHypothesis predictionValues="-0.1924 -0.0327 0.0186 0.0537 0.0713 0.083 0.125 0.1387 -0.1167 0.0454 0.0024 -0.0718 -0.1138 -0.1597 -0.3345 -0.3687 -0.5894">
            <LRDFeature positionX="8" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9907">
        <HistogramWeakHypothesis predictionValues="0.0815 0.106 0.1973 0.1689 0.0776 -0.0313 -0.0713 -0.1118 -0.313 -0.0884 0.0215 0.103 0.1157 0.2002 0.1675 0.1362 0.0068">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0073">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.1182 -0.1548 -0.1099 -0.0537 -0.1172 -0.0532 0.1011 0.2222 0.1587 0.0156 -0.0093 0.0278 -0.0713 -0.1958 -0.1826 -0.1001">
            <LRDFeature positionX="0" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0303">
        <HistogramWeakHypothesis predictionValues="0.0537 0.0854 0.1172 0.1123 0.0386 0.0356 -0.0186 -0.1035 0.3271 -0.0107 0.041 0.1084 0.0903 0.1191 0.1177 0.0923 0.1138">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.041">
        <HistogramWeakHypothesis predictionValues="0.2314 0.2241 0.2412 0.1411 0.0713 0.0625 -0.041 -0.0552 -0.2134 -0.0566 -0.0679 -0.0425 0.0215 0.1167 0.2056 0.2944 0.2754">
            <LRDFeature positionX="6" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0464">
        <HistogramWeakHypothesis predictionValues="0.311 0.2539 0.0747 0.0386 0.0161 -0.0474 -0.1191 -0.0928 -0.3062 -0.0605 -0.0728 -0.0571 0.0327 0.063 0.0747 0.2002 0.2944">
            <LRDFeature positionX="2" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0396">
        <HistogramWeakHypothesis predictionValues="0.0894 0.0415 -0.1118 -0.1265 -0.1045 -0.103 -0.02 0.0713 0.1382 0.1118 -0.0747 -0.1772 -0.2383 -0.2246 -0.1729 -0.0078 0.0098">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0737">
        <HistogramWeakHypothesis predictionValues="0.3799 0.1768 0.0269 -0.019 -0.0059 -0.0537 -0.1016 -0.0625 -0.1328 -0.0938 -0.0962 -0.0415 -0.0103 -0.0259 0.0356 0.04 0.1235">
            <LRDFeature positionX="2" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0835">
        <HistogramWeakHypothesis predictionValues="0.3071 0.1509 0.062 0.0234 -0.0396 -0.0503 -0.061 -0.0767 -0.2505 -0.0444 -0.0474 -0.0498 -0.0171 0.0273 -0.1001 -0.166 -0.1563">
            <LRDFeature positionX="2" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0854">
        <HistogramWeakHypothesis predictionValues="-0.4204 -0.332 -0.2471 -0.1548 -0.0649 -0.0044 0.0552 0.1226 -0.1802 0.085 -0.0195 -0.0469 -0.0981 -0.0898 -0.0317 -0.0078 0.0723">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0835">
        <HistogramWeakHypothesis predictionValues="-0.2114 -0.2339 -0.0757 -0.0381 0.0342 0.0518 0.1021 0.1563 -0.0737 0.1221 0.0601 0.0195 -0.0288 -0.0811 -0.0981 -0.0659 -0.2515">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0933">
        <HistogramWeakHypothesis predictionValues="-0.27 -0.1172 -0.252 -0.208 -0.0747 0.0249 0.0796 0.0947 -0.1514 0.0313 0.0229 -0.041 -0.0996 -0.1509 -0.2734 -0.2368 -0.2847">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1294">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.3345 -0.3135 -0.2041 -0.104 0.0142 0.0522 0.0801 -0.0532 0.0869 0.0576 0.0269 -0.0771 -0.1782 -0.2778 -0.271 -0.1216">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1416">
        <HistogramWeakHypothesis predictionValues="-0.1797 -0.248 -0.189 -0.1294 -0.0288 0.022 0.019 0.0684 0.0693 0.103 0.1104 0.0293 -0.0278 -0.1563 -0.207 -0.2925 -0.2886">
            <LRDFeature positionX="11" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1519">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.1279 -0.2061 -0.2085 -0.2339 -0.1641 -0.0586 0.0371 0.022 0.1001 0.0645 0.0093 -0.1304 -0.1587 -0.252 -0.1226 -0.1084">
            <LRDFeature positionX="12" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1606">
        <HistogramWeakHypothesis predictionValues="-0.3394 -0.2886 -0.1855 -0.1758 -0.0713 -0.0439 0.0229 0.0454 -0.0039 0.1099 0.0801 0.0811 0.0532 -0.041 -0.1743 -0.2544 -0.2798">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1675">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.2876 -0.2871 -0.1748 -0.1079 0.022 0.0259 0.103 -0.0771 0.0518 0.0669 0.0352 -0.0767 -0.1968 -0.3228 -0.3398 -0.2261">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1963">
        <HistogramWeakHypothesis predictionValues="0.3486 0.1074 0.0425 -0.0093 -0.0322 -0.0508 -0.0767 -0.0605 -0.1724 -0.0815 -0.0913 -0.0254 -0.0581 0.0176 0.0884 0.1606 0.2534">
            <LRDFeature positionX="1" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1953">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.1973 -0.1587 -0.1641 -0.0371 -0.0283 0.0518 0.0381 0.0273 0.0767 0.1313 0.0405 0.0186 -0.0591 -0.2065 -0.291 -0.3691">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2134">
        <HistogramWeakHypothesis predictionValues="0.2314 0.1748 0.1211 0.0337 -0.0117 -0.0718 -0.063 -0.0762 -0.2251 -0.0728 -0.0776 -0.0542 0.0054 0.0767 0.1914 0.2441 0.1357">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2168">
        <HistogramWeakHypothesis predictionValues="0.1284 0.0166 0.0498 -0.0181 -0.0059 -0.0303 -0.0439 -0.0874 -0.0313 -0.1221 -0.1309 -0.1294 -0.083 -0.0923 0.0127 0.0142 0.2051">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2158">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.251 -0.2847 -0.2944 -0.1665 -0.0771 0.0654 0.0635 0.0239 0.0625 0.0132 -0.0786 -0.1777 -0.2085 -0.3291 -0.3574 -0.2095">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2495">
        <HistogramWeakHypothesis predictionValues="0.3247 0.3877 0.2642 0.228 0.1069 0.0469 0.0166 0.0078 -0.2207 -0.022 -0.0381 -0.0835 -0.0186 0.0459 0.2021 0.2607 0.4517">
            <LRDFeature positionX="8" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2637">
        <HistogramWeakHypothesis predictionValues="-0.1372 -0.1943 -0.2017 -0.1001 -0.0137 0.0972 0.0645 0.02 -0.0488 0.0303 0.0386 -0.0337 -0.1255 -0.3096 -0.3521 -0.4399 -0.2515">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.249">
        <HistogramWeakHypothesis predictionValues="-0.1733 -0.0366 0.0703 0.1123 0.1035 0.1064 0.0894 0.0605 -0.1284 -0.1318 -0.0977 -0.0762 0.0078 0.0977 0.1455 0.1445 0.0625">
            <LRDFeature positionX="9" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2695">
        <HistogramWeakHypothesis predictionValues="-0.2227 -0.228 -0.1523 -0.0391 0.0308 -0.002 0.0366 0.1338 -0.0142 0.1274 0.0454 -0.0542 -0.0596 -0.0913 -0.1538 -0.2583 -0.2769">
            <LRDFeature positionX="9" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2827">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.1504 -0.2476 -0.1694 -0.1553 -0.0996 -0.0688 0.0034 -0.1733 0.0757 0.1113 0.0586 -0.0122 -0.1216 -0.2466 -0.1802 -0.251">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3008">
        <HistogramWeakHypothesis predictionValues="-0.3672 -0.2256 -0.2612 -0.1104 -0.019 0.0063 0.061 0.1108 -0.1821 0.0664 -0.0049 -0.0527 -0.1133 -0.1406 -0.0776 -0.0098 0.0864">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2925">
        <HistogramWeakHypothesis predictionValues="-0.3252 -0.2788 -0.1274 -0.1113 0.0005 0.0107 0.0698 0.1265 -0.0752 0.1499 0.0708 -0.0024 -0.0503 -0.0786 -0.0518 0.019 0.0679">
            <LRDFeature positionX="6" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3228">
        <HistogramWeakHypothesis predictionValues="-0.0269 0.1655 0.1743 0.1191 0.0845 0.0342 -0.0728 -0.0498 -0.2471 -0.0723 -0.1064 -0.0181 0.0391 0.0796 0.0894 0.041 -0.2305">
            <LRDFeature positionX="5" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3276">
        <HistogramWeakHypothesis predictionValues="0.1895 -0.042 0.0313 -0.0098 -0.0537 -0.0708 -0.1572 -0.1294 -0.0537 -0.0728 -0.083 0.0103 0.04 0.0615 0.1152 0.0791 0.2173">
            <LRDFeature positionX="0" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3311">
        <HistogramWeakHypothesis predictionValues="-0.1245 -0.0972 -0.1152 -0.0898 -0.1167 -0.0635 0.0713 0.061 -0.1074 0.0703 0.0737 0.0068 -0.0845 -0.2021 -0.2876 -0.2515 -0.0771">
            <LRDFeature positionX="5" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3589">
        <HistogramWeakHypothesis predictionValues="0.3794 0.3633 0.3501 0.2212 0.1201 0.0693 -0.0073 -0.0884 -0.2285 -0.0366 -0.0029 0.0054 0.0225 0.0664 0.1616 0.293 0.3081">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3604">
        <HistogramWeakHypothesis predictionValues="-0.4277 -0.2549 -0.1504 -0.0181 0.001 0.0581 0.0801 0.1299 -0.0908 0.1064 0.0273 -0.0503 -0.0776 -0.0552 -0.0698 -0.1665 -0.105">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3745">
        <HistogramWeakHypothesis predictionValues="0.1602 0.0015 0.0264 -0.0005 0.043 -0.0537 -0.0713 -0.0801 -0.0249 -0.0908 -0.1094 -0.0654 -0.0176 -0.0513 0.0303 0.1343 0.3232">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3691">
        <HistogramWeakHypothesis predictionValues="-0.3491 -0.1089 -0.0166 -0.0161 0.0239 -0.0015 0.0405 0.0015 -0.1567 -0.0239 -0.0083 0.0371 0.0576 0.0972 0.0952 0.0386 -0.2036">
            <LRDFeature positionX="7" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3779">
        <HistogramWeakHypothesis predictionValues="0.1426 0.1289 0.0854 0.1089 0.0024 -0.0747 -0.1172 -0.0923 -0.0229 -0.168 -0.1021 -0.103 -0.063 -0.0088 0.0073 0.1016 0.0103">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3755">
        <HistogramWeakHypothesis predictionValues="-0.3267 -0.292 -0.2222 -0.1206 -0.0923 -0.0386 0.0068 0.1152 0.0308 0.1079 0.043 0.0469 -0.0039 -0.0488 -0.0703 -0.2139 -0.1904">
            <LRDFeature positionX="11" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4121">
        <HistogramWeakHypothesis predictionValues="-0.1992 -0.3779 -0.3267 -0.1758 -0.0532 -0.002 0.0176 0.0464 -0.1138 0.0664 0.0195 -0.0103 -0.0762 -0.2202 -0.3828 -0.4106 -0.333">
            <LRDFeature positionX="6" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4175">
        <HistogramWeakHypothesis predictionValues="-0.1177 -0.1733 -0.2207 -0.0835 -0.0488 0.0264 0.0708 0.0864 -0.1289 0.0693 0.0264 -0.0083 -0.103 -0.1846 -0.2417 -0.1909 -0.2456">
            <LRDFeature positionX="7" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4443">
        <HistogramWeakHypothesis predictionValues="-0.1782 -0.2241 -0.186 -0.1602 -0.0259 0.0225 0.0845 0.0488 -0.0825 0.0537 -0.0107 -0.0137 -0.1069 -0.1582 -0.3076 -0.3345 -0.3042">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4639">
        <HistogramWeakHypothesis predictionValues="0.2153 0.0928 0.0649 0.0166 -0.0122 -0.0552 -0.0859 -0.0718 -0.1401 -0.0693 -0.0288 -0.0186 -0.0049 0.0293 0.0957 0.1938 0.4243">
            <LRDFeature positionX="6" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4551">
        <HistogramWeakHypothesis predictionValues="-0.147 -0.1733 -0.2554 -0.1758 -0.064 -0.0386 -0.0308 0.0483 0.1431 0.0903 0.0366 0.0332 0.0815 -0.0215 -0.0532 -0.1943 -0.0439">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4541">
        <HistogramWeakHypothesis predictionValues="-0.3047 -0.168 -0.1255 -0.0864 -0.0347 0.019 -0.0229 0.1113 -0.1094 0.146 0.0068 0.0483 0.0151 -0.0762 -0.1187 -0.1187 -0.2114">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4614">
        <HistogramWeakHypothesis predictionValues="0.2246 0.1104 0.0698 0.0522 -0.0112 -0.0322 -0.083 -0.1216 -0.1626 -0.0718 -0.0786 -0.0488 -0.0566 -0.0415 0.04 0.1665 0.1006">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.479">
        <HistogramWeakHypothesis predictionValues="0.1821 0.1289 0.0483 0.019 -0.0396 -0.0571 -0.0024 -0.02 -0.2144 -0.084 -0.0864 -0.1084 -0.04 -0.0562 0.062 0.1855 0.3154">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4854">
        <HistogramWeakHypothesis predictionValues="-0.3359 -0.2441 -0.1553 -0.1172 -0.0586 -0.0347 0.04 0.0742 0.0894 0.1104 0.0552 0.0195 -0.0205 -0.0259 -0.1504 -0.166 -0.2368">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4985">
        <HistogramWeakHypothesis predictionValues="0.2617 0.1357 0.0142 -0.0327 -0.085 -0.062 -0.0688 -0.0293 -0.1812 -0.0215 -0.0146 -0.0049 0.0513 0.1504 0.1821 0.2349 0.3291">
            <LRDFeature positionX="5" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4868">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.1104 -0.2168 -0.1997 -0.1406 -0.0796 -0.0293 0.0757 0.0596 0.0747 0.0396 -0.0264 -0.1362 -0.2114 -0.1685 -0.2383 -0.0796">
            <LRDFeature positionX="2" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4878">
        <HistogramWeakHypothesis predictionValues="-0.2983 -0.0703 -0.0356 -0.0122 0.0332 0.0151 0.0229 0.0464 -0.0869 0.0073 0.0181 0.0234 0.0586 0.0654 0.0947 0.0298 -0.2383">
            <LRDFeature positionX="0" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5283">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.063 -0.2319 -0.1694 -0.2065 -0.1753 -0.1025 -0.1025 -0.1362 0.0239 0.0811 0.0801 0.0293 -0.0615 -0.1602 -0.2124 -0.1699">
            <LRDFeature positionX="4" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5522">
        <HistogramWeakHypothesis predictionValues="0.1987 0.3257 0.2568 0.3018 0.1606 0.0991 0.0391 -0.0161 -0.1372 -0.0479 -0.0298 -0.0376 -0.0142 0.0464 0.1299 0.251 0.376">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5469">
        <HistogramWeakHypothesis predictionValues="0.062 0.02 -0.0078 -0.1006 -0.0967 -0.1104 -0.0483 0.0254 -0.1851 0.1133 0.1113 0.1602 0.1475 0.0991 0.082 0.0361 0.1313">
            <LRDFeature positionX="4" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5742">
        <HistogramWeakHypothesis predictionValues="-0.2261 -0.4048 -0.2974 -0.2837 -0.1475 -0.0146 0.0117 -0.0024 -0.0454 0.0005 0.084 0.0967 0.0151 -0.0474 -0.1636 -0.2759 -0.2422">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5737">
        <HistogramWeakHypothesis predictionValues="-0.2544 -0.2354 -0.0747 0.043 -0.0024 0.0259 0.0454 0.1021 -0.1167 0.0884 -0.001 -0.0591 -0.1279 -0.1445 -0.1914 -0.2749 -0.3052">
            <LRDFeature positionX="5" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5942">
        <HistogramWeakHypothesis predictionValues="-0.0586 -0.0024 0.0713 0.1445 0.0879 0.0996 0.0313 0.0024 0.2891 -0.1016 -0.02 0.0801 0.0786 0.1147 0.1309 0.0991 0.0332">
            <LRDFeature positionX="0" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5708">
        <HistogramWeakHypothesis predictionValues="-0.0991 -0.2393 -0.312 -0.2524 -0.1084 -0.0825 -0.0967 -0.041 -0.0962 0.0703 0.0688 0.0645 0.0522 -0.0054 -0.1719 -0.2446 -0.3677">
            <LRDFeature positionX="2" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6074">
        <HistogramWeakHypothesis predictionValues="-0.208 0.0034 0.0205 0.0513 0.0278 0.0215 0.0366 0.0674 -0.1006 0.0288 -0.0317 -0.1353 -0.1221 -0.2603 -0.272 -0.2866 -0.3394">
            <LRDFeature positionX="3" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6162">
        <HistogramWeakHypothesis predictionValues="-0.0405 -0.1328 -0.0288 -0.0732 -0.0811 -0.085 -0.0762 0.0791 0.061 0.0962 -0.0098 -0.0977 -0.1694 -0.0942 -0.126 -0.0625 0.0586">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6426">
        <HistogramWeakHypothesis predictionValues="0.001 0.0547 0.0239 0.1172 0.0464 0.0327 0.0313 0.0039 -0.0908 -0.0142 -0.0381 -0.0801 -0.0332 0.0693 0.1636 0.3306 0.4956">
            <LRDFeature positionX="3" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6484">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.0376 -0.1235 -0.2241 -0.2012 -0.1528 -0.0298 0.0811 0.0459 0.0547 0.0093 -0.0347 -0.1011 -0.1665 -0.1616 -0.1816 0.0054">
            <LRDFeature positionX="9" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6563">
        <HistogramWeakHypothesis predictionValues="0.2554 0.2314 0.187 0.1616 0.0781 0.0327 -0.001 -0.0317 -0.1523 -0.0439 -0.0435 -0.0723 -0.0303 0.0659 0.144 0.2959 0.2876">
            <LRDFeature positionX="7" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6533">
        <HistogramWeakHypothesis predictionValues="-0.3228 -0.2192 -0.104 -0.0957 -0.0283 -0.0786 0.0273 0.043 0.1074 0.0522 0.1152 -0.0269 -0.0112 -0.0459 0.0146 -0.1426 -0.2241">
            <LRDFeature positionX="0" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.666">
        <HistogramWeakHypothesis predictionValues="0.1826 0.1816 0.1782 0.1689 0.1074 0.0854 0.0034 -0.0747 0.2397 -0.0259 0.0034 0.0459 0.0112 0.0547 0.1479 0.0454 0.1357">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6714">
        <HistogramWeakHypothesis predictionValues="0.0449 0.062 0.0454 0.0361 0.0234 -0.0371 -0.0483 -0.0498 -0.2124 -0.02 -0.0308 0.0322 0.061 0.1235 0.2598 0.3311 0.2979">
            <LRDFeature positionX="10" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6787">
        <HistogramWeakHypothesis predictionValues="-0.3174 -0.3101 -0.187 -0.0586 0.0264 0.0557 0.0571 0.0747 0.1094 0.0327 -0.0015 -0.0015 -0.0327 -0.1128 -0.2075 -0.1943 -0.2104">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6831">
        <HistogramWeakHypothesis predictionValues="0.1694 0.1816 0.0649 -0.0122 -0.0669 -0.0869 -0.0864 -0.0933 -0.0566 -0.0186 -0.0923 -0.0322 -0.0117 0.0527 0.1353 0.0767 -0.0352">
            <LRDFeature positionX="11" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6851">
        <HistogramWeakHypothesis predictionValues="-0.1821 -0.1274 -0.1211 -0.1079 -0.0293 0.0205 0.0337 0.0791 -0.0376 0.042 -0.0386 -0.1411 -0.2329 -0.2686 -0.2817 -0.1602 -0.1021">
            <LRDFeature positionX="10" positionY="1" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7085">
        <HistogramWeakHypothesis predictionValues="0.3032 0.2969 0.2192 0.2148 0.106 0.0659 -0.0039 -0.0425 -0.1724 -0.0396 -0.021 -0.021 0.0303 0.0962 0.1338 0.2114 0.3486">
            <LRDFeature positionX="2" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
