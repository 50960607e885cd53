<WaldBoostClassifier classifierName="rankface frontal and profile faces" sizeX="24" sizeY="24" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="4" threshold="7" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-0.9946">
        <HistogramWeakHypothesis predictionValues="1.4102 1.1099 0.7813 0.4526 0.0815 -0.0728 -0.1724 -0.2119 -1.3438 -0.4702 -0.7285 -0.8599 -0.9946 -1.0313 -1.0713 -1.0415 -1.0225">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.0439">
        <HistogramWeakHypothesis predictionValues="1.1787 0.9683 0.7275 0.5601 0.3516 0.0669 0.0181 -0.1841 -1.1333 -0.5469 -0.6577 -0.8013 -0.7891 -0.8296 -0.813 -0.8149 -0.6689">
            <LRDFeature positionX="7" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.9219">
        <HistogramWeakHypothesis predictionValues="-1.2363 -1.0884 -0.8193 -0.6885 -0.501 -0.415 -0.2412 -0.1001 -0.688 0.0996 0.1675 0.2212 0.3135 0.4517 0.5776 0.7236 0.877">
            <LRDFeature positionX="5" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.9097">
        <HistogramWeakHypothesis predictionValues="-0.729 -0.5552 -0.5874 -0.4399 -0.4072 -0.3477 -0.2544 -0.0757 -0.8125 -0.0757 0.0181 0.0254 0.228 0.3413 0.4536 0.585 0.4751">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8228">
        <HistogramWeakHypothesis predictionValues="0.1377 0.5352 0.6079 0.272 0.0547 -0.0649 -0.2349 -0.2749 -0.8164 -0.271 -0.2437 -0.1416 -0.0835 0.041 0.145 0.0176 -0.2617">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7593">
        <HistogramWeakHypothesis predictionValues="-0.5132 -0.5605 -0.6245 -0.6182 -0.519 -0.4951 -0.231 0.0127 -0.3066 0.4556 0.1343 -0.1475 -0.1641 -0.2813 -0.3857 -0.3423 -0.4487">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6758">
        <HistogramWeakHypothesis predictionValues="-0.6133 -0.7993 -0.6904 -0.3384 -0.1855 -0.0884 0.23 0.3735 -0.4033 0.0425 -0.0859 -0.3115 -0.4966 -0.5996 -0.6919 -0.5908 -0.3218">
            <LRDFeature positionX="9" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5996">
        <HistogramWeakHypothesis predictionValues="-0.4336 -0.3833 -0.4346 -0.3652 -0.249 -0.1768 0.0479 0.3638 -0.248 0.208 -0.0254 -0.3535 -0.416 -0.5186 -0.5684 -0.479 -0.4087">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5542">
        <HistogramWeakHypothesis predictionValues="-0.3823 -0.3638 -0.5308 -0.522 -0.4404 -0.4199 -0.2163 -0.019 -0.2559 0.3652 0.1035 -0.1079 -0.1392 -0.25 -0.2808 -0.3008 -0.3882">
            <LRDFeature positionX="0" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4575">
        <HistogramWeakHypothesis predictionValues="-0.7178 -0.8774 -0.7739 -0.6646 -0.4922 -0.2432 -0.0127 0.186 -0.1821 0.2231 0.1265 -0.0181 -0.1973 -0.3535 -0.5601 -0.6338 -0.4482">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4204">
        <HistogramWeakHypothesis predictionValues="0.5112 0.5396 0.2271 0.2153 0.0356 -0.1582 -0.1152 -0.1982 -0.4385 -0.2705 -0.1968 -0.2769 -0.1357 -0.0527 -0.1538 0.0029 -0.1055">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3926">
        <HistogramWeakHypothesis predictionValues="-0.418 -0.4468 -0.5532 -0.5283 -0.4067 -0.3325 -0.0776 0.1611 -0.0068 0.2583 0.0586 -0.1738 -0.3062 -0.459 -0.5361 -0.5117 -0.4897">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3379">
        <HistogramWeakHypothesis predictionValues="-0.2964 -0.5146 -0.5596 -0.3003 -0.2085 -0.0464 0.2021 0.2588 -0.2759 0.0322 -0.1265 -0.2759 -0.4189 -0.48 -0.5078 -0.4473 -0.3921">
            <LRDFeature positionX="9" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2783">
        <HistogramWeakHypothesis predictionValues="-0.5132 -0.5117 -0.4692 -0.3032 -0.186 -0.0376 0.1172 0.2456 -0.1733 0.0923 -0.0488 -0.2661 -0.4268 -0.5684 -0.7583 -0.6748 -0.4946">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.27">
        <HistogramWeakHypothesis predictionValues="-0.0171 0.2207 0.2319 0.1768 0.063 -0.04 -0.1636 -0.1499 -0.5117 -0.1973 -0.2651 -0.2529 -0.2744 -0.2964 -0.314 -0.3057 -0.4082">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2197">
        <HistogramWeakHypothesis predictionValues="0.6348 0.4678 0.2993 0.1396 0.0527 -0.0459 -0.1597 -0.1714 -0.5078 -0.1787 -0.2178 -0.0923 0.0132 0.0366 0.0552 0.0479 -0.1206">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.209">
        <HistogramWeakHypothesis predictionValues="-0.1226 -0.1597 -0.0835 -0.0176 -0.043 0.0254 0.2314 0.1426 -0.4805 -0.1616 -0.2354 -0.3521 -0.3989 -0.3555 -0.4155 -0.356 -0.2607">
            <LRDFeature positionX="13" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.145">
        <HistogramWeakHypothesis predictionValues="-0.3398 -0.3638 -0.478 -0.438 -0.3677 -0.3232 -0.1064 0.0342 0.0195 0.249 0.0791 -0.1069 -0.1763 -0.3091 -0.3779 -0.3574 -0.3179">
            <LRDFeature positionX="17" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1118">
        <HistogramWeakHypothesis predictionValues="-0.4136 -0.728 -0.5439 -0.2539 -0.1187 -0.0498 0.1367 0.228 -0.2563 0.042 -0.0215 -0.1685 -0.2983 -0.3281 -0.416 -0.415 -0.1714">
            <LRDFeature positionX="8" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0815">
        <HistogramWeakHypothesis predictionValues="-0.3584 -0.5044 -0.5107 -0.2197 -0.1045 0.0093 0.1123 0.1724 -0.3032 0.1968 0.1079 -0.0503 -0.1655 -0.2759 -0.4966 -0.5625 -0.3745">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.042">
        <HistogramWeakHypothesis predictionValues="-0.6143 -0.5464 -0.4937 -0.4204 -0.27 -0.1597 -0.0264 0.106 -0.1821 0.231 0.165 0.146 0.083 -0.0054 -0.0557 -0.0918 0.0332">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0308">
        <HistogramWeakHypothesis predictionValues="-0.5283 -0.7407 -0.7329 -0.5854 -0.3394 -0.1411 0.0552 0.1177 -0.0176 0.1367 0.0601 -0.0835 -0.2461 -0.3823 -0.4658 -0.4893 -0.3833">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0557">
        <HistogramWeakHypothesis predictionValues="0.4941 0.3984 0.2388 0.144 0.0439 -0.0498 -0.1802 -0.1279 -0.4463 -0.1494 -0.2139 -0.0659 -0.0044 0.0347 0.0938 0.1807 0.23">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0718">
        <HistogramWeakHypothesis predictionValues="-0.373 -0.54 -0.5317 -0.5059 -0.332 -0.2002 -0.0234 0.0464 -0.1714 0.2021 0.0859 -0.043 -0.1484 -0.2666 -0.3872 -0.4331 -0.3916">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1001">
        <HistogramWeakHypothesis predictionValues="-0.4937 -0.4844 -0.4414 -0.374 -0.2573 -0.1816 0.0615 0.1929 0.0254 0.0742 -0.0117 -0.1743 -0.3101 -0.4292 -0.4111 -0.3892 -0.2822">
            <LRDFeature positionX="0" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1382">
        <HistogramWeakHypothesis predictionValues="-0.4438 -0.5308 -0.5127 -0.3159 -0.1763 -0.0449 0.1187 0.1382 -0.2109 0.1885 0.1177 -0.0127 -0.127 -0.2441 -0.4565 -0.4897 -0.333">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1689">
        <HistogramWeakHypothesis predictionValues="-0.4243 -0.4351 -0.4912 -0.4067 -0.2563 -0.1895 0.0454 0.1787 0.064 0.0845 0.0034 -0.1792 -0.2886 -0.4058 -0.4287 -0.4243 -0.3022">
            <LRDFeature positionX="18" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.189">
        <HistogramWeakHypothesis predictionValues="-0.2954 -0.46 -0.5181 -0.3511 -0.1538 0.0063 0.1621 0.2241 -0.1592 -0.0156 -0.106 -0.2256 -0.2939 -0.291 -0.3579 -0.373 -0.2285">
            <LRDFeature positionX="16" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2002">
        <HistogramWeakHypothesis predictionValues="-0.0303 0.1748 0.1982 0.1274 0.0425 -0.0547 -0.2148 -0.1782 -0.459 -0.1479 -0.2017 -0.0625 0.0073 0.126 0.2144 0.2305 -0.002">
            <LRDFeature positionX="11" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2314">
        <HistogramWeakHypothesis predictionValues="-0.6265 -0.3833 -0.2275 -0.1655 -0.1353 -0.0815 0.019 -0.0161 -0.1904 -0.0366 -0.0444 -0.0073 0.0293 0.1323 0.1704 0.2822 0.2495">
            <LRDFeature positionX="1" positionY="10" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2324">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.1895 -0.1997 -0.1714 -0.1187 -0.0698 -0.0801 0.1489 -0.2168 0.2788 0.0942 0.0659 -0.0566 -0.1763 -0.3853 -0.3984 -0.3203">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2612">
        <HistogramWeakHypothesis predictionValues="0.1582 0.229 0.1792 0.0977 0.0303 -0.0459 -0.1597 -0.1514 -0.4048 -0.1289 -0.1729 -0.0728 -0.0005 0.0366 0.1763 0.3677 0.5283">
            <LRDFeature positionX="12" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2808">
        <HistogramWeakHypothesis predictionValues="-0.2046 -0.2017 -0.3369 -0.3745 -0.3037 -0.229 -0.084 0.0313 0.0596 0.1885 0.0469 -0.126 -0.1865 -0.3042 -0.3892 -0.4194 -0.2358">
            <LRDFeature positionX="1" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3096">
        <HistogramWeakHypothesis predictionValues="-0.3198 -0.4146 -0.4229 -0.168 -0.0698 0.0059 0.0972 0.167 -0.2212 0.147 0.0747 -0.0605 -0.1406 -0.2886 -0.4473 -0.5688 -0.2842">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3394">
        <HistogramWeakHypothesis predictionValues="-0.3218 -0.4663 -0.437 -0.3726 -0.249 -0.1494 -0.0938 0.0371 -0.1978 0.1602 0.1421 0.0176 -0.0669 -0.2339 -0.3594 -0.3989 -0.3818">
            <LRDFeature positionX="11" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3745">
        <HistogramWeakHypothesis predictionValues="-0.208 -0.1064 -0.0366 -0.0688 -0.1113 -0.1235 -0.1772 -0.1812 -0.0742 -0.1411 -0.1475 -0.0591 0.0498 0.1953 0.2886 0.2075 -0.0127">
            <LRDFeature positionX="19" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3965">
        <HistogramWeakHypothesis predictionValues="-0.3325 -0.5254 -0.4238 -0.229 -0.1338 -0.0239 0.1255 0.186 -0.166 0.0371 -0.0313 -0.1143 -0.1987 -0.2505 -0.3799 -0.3418 -0.2739">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4331">
        <HistogramWeakHypothesis predictionValues="-0.3936 -0.4805 -0.4248 -0.2676 -0.0898 0.0264 0.0923 0.1553 -0.2036 0.084 0.0371 -0.0884 -0.1299 -0.2676 -0.4009 -0.5068 -0.585">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4443">
        <HistogramWeakHypothesis predictionValues="-0.1646 -0.2339 -0.1108 -0.042 0.0771 0.1284 0.1475 0.209 -0.1348 0.0679 0.0034 -0.0771 -0.1528 -0.3633 -0.4141 -0.4512 -0.4478">
            <LRDFeature positionX="3" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4678">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.2134 -0.2026 -0.2051 -0.1831 -0.1265 -0.0669 -0.0269 -0.1348 0.2051 0.0918 -0.063 -0.1807 -0.3433 -0.541 -0.4873 -0.4751">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4761">
        <HistogramWeakHypothesis predictionValues="-0.269 -0.2422 -0.2363 -0.1953 -0.1416 -0.1094 -0.0615 0.1416 0.1328 0.2466 0.1494 0.0308 -0.0166 -0.0938 -0.1655 -0.2021 -0.2437">
            <LRDFeature positionX="1" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4883">
        <HistogramWeakHypothesis predictionValues="-0.1899 -0.1377 -0.1479 -0.0605 -0.0317 0.0005 0.0718 0.1865 -0.0918 0.2207 0.084 0.0737 -0.0386 -0.1475 -0.2817 -0.2612 -0.2769">
            <LRDFeature positionX="9" positionY="13" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5103">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.1948 -0.2046 -0.1226 -0.083 -0.0083 0.1196 0.2231 -0.1963 -0.0239 -0.0972 -0.1704 -0.165 -0.23 -0.1782 -0.0669 -0.0679">
            <LRDFeature positionX="17" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5171">
        <HistogramWeakHypothesis predictionValues="-0.2222 -0.4131 -0.4053 -0.2622 -0.1606 -0.064 0.0996 0.1426 -0.0981 0.1665 0.0728 -0.042 -0.1294 -0.2544 -0.4063 -0.4399 -0.2783">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5591">
        <HistogramWeakHypothesis predictionValues="0.1152 0.0068 -0.0283 -0.0713 -0.0825 -0.1035 -0.1426 -0.1479 0.0449 -0.1675 -0.1304 -0.1392 -0.0386 -0.0532 0.0811 0.0615 0.3496">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5752">
        <HistogramWeakHypothesis predictionValues="0.3916 0.1396 0.042 -0.0469 -0.0986 -0.1304 -0.1689 -0.0923 -0.2388 -0.019 -0.0107 0.0942 0.1235 0.1226 0.2456 0.3027 0.5815">
            <LRDFeature positionX="3" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5752">
        <HistogramWeakHypothesis predictionValues="-0.0127 0.2056 0.2114 0.1646 0.0762 0.0107 -0.1357 -0.1172 -0.3315 -0.1431 -0.2192 -0.1196 -0.0347 0.0474 0.0771 0.0562 -0.1045">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5938">
        <HistogramWeakHypothesis predictionValues="-0.2593 -0.3003 -0.4077 -0.4497 -0.3257 -0.2124 -0.0771 0.0078 0.0459 0.1294 0.103 -0.02 -0.1216 -0.2637 -0.353 -0.3179 -0.4019">
            <LRDFeature positionX="15" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6289">
        <HistogramWeakHypothesis predictionValues="-0.4395 -0.314 -0.228 -0.1646 -0.0825 0.0029 0.0298 0.1343 -0.1206 0.1577 0.1338 0.0854 -0.0029 -0.0659 -0.1797 -0.335 -0.29">
            <LRDFeature positionX="13" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6426">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.1211 -0.0479 -0.0557 0.0347 0.0815 0.1523 0.126 -0.0469 0.1509 0.0513 -0.0542 -0.1978 -0.2554 -0.4126 -0.5522 -0.5054">
            <LRDFeature positionX="6" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6211">
        <HistogramWeakHypothesis predictionValues="-0.3921 -0.3228 -0.2466 -0.2251 -0.1602 -0.0923 -0.0679 -0.0669 -0.1333 0.0239 0.0708 0.0952 0.0889 0.1289 0.0796 0.0991 -0.2432">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6685">
        <HistogramWeakHypothesis predictionValues="-0.2227 -0.3047 -0.3604 -0.3857 -0.3154 -0.269 -0.1475 -0.0269 -0.0322 0.1147 0.1245 0.041 -0.0464 -0.1372 -0.2856 -0.2739 -0.2881">
            <LRDFeature positionX="15" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6826">
        <HistogramWeakHypothesis predictionValues="0.2671 0.1846 0.125 0.0493 -0.0186 -0.041 -0.145 -0.1128 -0.2583 -0.1099 -0.1719 -0.0684 0.0181 0.0713 0.1021 0.2524 0.4023">
            <LRDFeature positionX="9" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7036">
        <HistogramWeakHypothesis predictionValues="-0.3096 -0.4224 -0.269 -0.1035 -0.1235 0.0024 0.1675 0.0894 -0.2295 -0.1255 -0.1099 -0.1089 -0.1699 -0.1802 -0.1958 -0.1948 -0.0977">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7124">
        <HistogramWeakHypothesis predictionValues="-0.5342 -0.3931 -0.186 -0.0278 0.0444 0.0811 0.1187 0.1411 -0.1182 0.1484 0.0659 -0.0518 -0.1313 -0.1636 -0.2153 -0.3447 -0.4302">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7378">
        <HistogramWeakHypothesis predictionValues="-0.5098 -0.4453 -0.1924 -0.0166 0.0039 0.0615 0.0942 0.1675 -0.1353 0.1182 0.0459 -0.0811 -0.147 -0.1265 -0.2266 -0.3052 -0.3477">
            <LRDFeature positionX="7" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7549">
        <HistogramWeakHypothesis predictionValues="0.2461 0.3384 0.3965 0.3066 0.2646 0.189 0.0977 0.0259 -0.2769 -0.0752 -0.0708 -0.1162 0.0117 0.0708 0.1436 0.3223 0.3315">
            <LRDFeature positionX="12" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7607">
        <HistogramWeakHypothesis predictionValues="-0.3052 -0.1782 -0.1836 -0.1597 -0.1152 -0.1001 0.0088 0.1553 0.1533 0.2075 0.0991 -0.0229 -0.0537 -0.1094 -0.125 -0.2021 -0.2505">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7686">
        <HistogramWeakHypothesis predictionValues="-0.1172 -0.1196 -0.0493 0.0034 0.0962 0.1089 0.1343 0.103 -0.1475 0.0068 -0.064 -0.1553 -0.2471 -0.397 -0.4448 -0.5791 -0.4541">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7783">
        <HistogramWeakHypothesis predictionValues="0.1885 0.2397 0.1606 0.1206 0.0151 -0.1025 -0.1362 -0.1411 0.1191 -0.2207 -0.147 -0.1587 -0.103 -0.0327 0.0034 0.064 0.0903">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8052">
        <HistogramWeakHypothesis predictionValues="-0.3013 -0.2568 -0.1597 -0.1372 -0.0991 -0.0737 -0.0059 0.1392 0.1304 0.2173 0.0859 -0.0156 -0.0483 -0.0806 -0.1431 -0.2627 -0.3071">
            <LRDFeature positionX="5" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8252">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.4214 -0.3276 -0.3135 -0.2598 -0.2207 -0.1006 -0.0225 -0.1167 0.146 0.1191 0.0474 -0.0146 -0.0713 -0.1519 -0.0972 -0.0854">
            <LRDFeature positionX="7" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8652">
        <HistogramWeakHypothesis predictionValues="-0.2168 -0.4438 -0.4019 -0.3369 -0.1621 -0.0586 0.0356 0.0767 -0.0049 0.0796 0.0303 -0.0977 -0.2041 -0.3594 -0.4844 -0.5176 -0.4888">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8726">
        <HistogramWeakHypothesis predictionValues="-0.2192 -0.272 -0.3022 -0.2007 -0.1313 -0.0928 -0.0132 0.1304 0.1011 0.1274 -0.0083 -0.1738 -0.1636 -0.2441 -0.2305 -0.1294 -0.0562">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8921">
        <HistogramWeakHypothesis predictionValues="0.2593 0.3486 0.3589 0.2549 0.2075 0.1362 0.0981 0.0254 -0.29 -0.0859 -0.0625 -0.1006 0.0166 0.0762 0.1987 0.2197 -0.0498">
            <LRDFeature positionX="12" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9131">
        <HistogramWeakHypothesis predictionValues="-0.1821 -0.2656 -0.3774 -0.3267 -0.272 -0.1948 -0.0991 0.0283 -0.0049 0.105 0.0703 -0.0073 -0.1074 -0.2744 -0.3892 -0.375 -0.3608">
            <LRDFeature positionX="3" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9185">
        <HistogramWeakHypothesis predictionValues="-0.2729 -0.2432 -0.2861 -0.2002 -0.0845 0.0171 0.0791 0.1772 -0.0371 0.0371 -0.0708 -0.146 -0.2153 -0.2334 -0.2246 -0.2217 -0.2417">
            <LRDFeature positionX="17" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9243">
        <HistogramWeakHypothesis predictionValues="-0.0952 -0.1987 -0.104 -0.0591 0.022 0.106 0.1099 0.1689 -0.105 0.1421 0.0601 -0.0371 -0.165 -0.2583 -0.3726 -0.4541 -0.4595">
            <LRDFeature positionX="12" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.957">
        <HistogramWeakHypothesis predictionValues="-0.6616 -0.4458 -0.3105 -0.2134 -0.0713 -0.0156 0.0327 0.0718 -0.0669 0.1006 0.103 0.0908 0.0781 -0.0068 -0.0518 -0.0962 0.105">
            <LRDFeature positionX="9" positionY="11" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9595">
        <HistogramWeakHypothesis predictionValues="-0.3623 -0.2256 -0.1982 -0.1758 -0.0996 -0.0747 -0.0176 0.0688 0.0215 0.1392 0.1655 0.0845 0.04 -0.0869 -0.2109 -0.1978 -0.3896">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9849">
        <HistogramWeakHypothesis predictionValues="-0.3423 -0.3159 -0.2681 -0.1797 -0.0977 -0.0493 0.0547 0.0806 -0.0586 0.127 0.0488 -0.0728 -0.1494 -0.2173 -0.3701 -0.4004 -0.4463">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0029">
        <HistogramWeakHypothesis predictionValues="0.1484 0.0068 -0.022 -0.0591 -0.0532 -0.0703 -0.103 -0.1572 0.0679 -0.144 -0.1704 -0.1094 -0.0654 -0.0439 0.041 0.0547 0.2534">
            <LRDFeature positionX="21" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0298">
        <HistogramWeakHypothesis predictionValues="0.0693 -0.1074 -0.1528 -0.062 0.0029 0.0112 0.0679 0.0796 0.5259 0.0996 0.1401 0.1016 0.0908 0.042 0.0435 0.0479 0.0879">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.041">
        <HistogramWeakHypothesis predictionValues="-0.4819 -0.2842 -0.1338 -0.0371 -0.0054 0.0522 0.0342 0.1416 -0.0625 0.1348 0.0332 -0.0698 -0.1997 -0.1758 -0.2349 -0.3101 -0.3354">
            <LRDFeature positionX="8" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0664">
        <HistogramWeakHypothesis predictionValues="-0.3223 -0.3018 -0.4795 -0.3359 -0.2329 -0.1411 0.0244 0.085 0.0654 0.0693 0.0078 -0.0674 -0.1992 -0.2383 -0.2817 -0.3135 -0.1719">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0742">
        <HistogramWeakHypothesis predictionValues="-0.2554 -0.3262 -0.3257 -0.2524 -0.1772 -0.0688 0.0728 0.1045 -0.1802 0.0981 0.0273 -0.019 -0.0703 -0.1289 -0.1733 -0.2432 -0.2671">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0747">
        <HistogramWeakHypothesis predictionValues="-0.3213 -0.2603 -0.1055 0.0547 0.0654 0.0732 0.0566 0.1138 -0.1802 0.0615 -0.0347 -0.1699 -0.1982 -0.23 -0.2573 -0.3306 -0.3789">
            <LRDFeature positionX="14" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1084">
        <HistogramWeakHypothesis predictionValues="-0.3418 -0.2363 -0.2007 -0.1826 -0.1074 -0.0996 -0.0151 0.1006 0.1792 0.1519 0.0859 0.0181 -0.0156 -0.0269 -0.064 -0.106 -0.1157">
            <LRDFeature positionX="20" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1191">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.2534 -0.2471 -0.1519 -0.1323 -0.1313 -0.0293 -0.0205 -0.0596 0.1685 0.1191 0.0142 -0.0742 -0.2168 -0.4248 -0.3389 -0.1582">
            <LRDFeature positionX="5" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.127">
        <HistogramWeakHypothesis predictionValues="0.2627 0.2578 0.1909 0.2061 0.1777 0.0698 -0.0557 -0.1147 -0.293 -0.0605 -0.019 -0.0161 0.1064 0.1968 0.1641 0.1743 0.0815">
            <LRDFeature positionX="9" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1367">
        <HistogramWeakHypothesis predictionValues="-0.2148 -0.3105 -0.4575 -0.3823 -0.2896 -0.1982 -0.0571 0.0269 0.0454 0.0845 0.0796 -0.022 -0.0859 -0.1553 -0.2471 -0.3623 -0.3896">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1548">
        <HistogramWeakHypothesis predictionValues="-0.2056 -0.1221 -0.0278 -0.0088 0.0684 0.1006 0.1064 0.0938 -0.1172 -0.0137 -0.0684 -0.1455 -0.2407 -0.3267 -0.3716 -0.3945 -0.4912">
            <LRDFeature positionX="0" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1719">
        <HistogramWeakHypothesis predictionValues="-0.02 0.0898 0.2275 0.2285 0.1943 0.1113 0.0498 -0.0093 -0.2261 -0.0845 -0.0708 -0.0977 0.0332 0.1069 0.0654 0.0342 -0.02">
            <LRDFeature positionX="9" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1777">
        <HistogramWeakHypothesis predictionValues="-0.0278 0.1318 0.2202 0.2349 0.1597 -0.0039 -0.0786 -0.1284 -0.3003 -0.0645 -0.0796 -0.0439 0.0557 0.1343 0.1274 0.1245 0.0972">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1885">
        <HistogramWeakHypothesis predictionValues="-0.2954 -0.2466 -0.2251 -0.1694 -0.0977 -0.1108 -0.0649 0.0225 0.0332 0.1323 0.1577 0.1108 0.0415 -0.0479 -0.0981 -0.1035 -0.2915">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2046">
        <HistogramWeakHypothesis predictionValues="-0.3535 -0.1504 -0.0962 -0.0361 -0.0122 0.0625 0.0479 0.1313 -0.083 0.1157 0.0269 -0.0742 -0.1367 -0.2178 -0.3008 -0.3711 -0.4194">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2095">
        <HistogramWeakHypothesis predictionValues="-0.2651 -0.292 -0.1367 -0.0513 0.0479 0.0771 0.1221 0.1396 -0.0283 0.1392 0.0308 -0.0767 -0.1274 -0.0908 -0.1733 -0.2451 -0.2417">
            <LRDFeature positionX="15" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2373">
        <HistogramWeakHypothesis predictionValues="0.3359 0.1611 0.1001 0.0137 -0.0273 -0.083 -0.1011 -0.061 -0.2197 -0.0449 -0.0313 0.0415 0.0688 0.062 0.2354 0.2524 0.5923">
            <LRDFeature positionX="10" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.231">
        <HistogramWeakHypothesis predictionValues="0.3174 0.1797 0.1396 0.1108 0.0562 -0.0039 -0.1362 -0.0981 -0.269 -0.0889 -0.0928 -0.0674 -0.0088 -0.0557 0.0469 0.0845 0.0938">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2441">
        <HistogramWeakHypothesis predictionValues="-0.1221 -0.0024 0.0605 -0.0186 -0.0645 -0.0933 -0.1343 -0.165 -0.0352 -0.1748 -0.1382 -0.0581 -0.0015 0.103 0.189 0.1289 -0.0215">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2627">
        <HistogramWeakHypothesis predictionValues="-0.2866 -0.3115 -0.2974 -0.2266 -0.0864 -0.0527 0.0493 0.0903 -0.1309 0.0859 0.062 -0.0469 -0.123 -0.1782 -0.313 -0.3691 -0.3872">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2495">
        <HistogramWeakHypothesis predictionValues="-0.1992 -0.1494 -0.0879 -0.0713 -0.0225 0.0122 0.0278 0.126 -0.0239 0.1885 0.0596 0.0908 0.0073 -0.1636 -0.2319 -0.1953 -0.2417">
            <LRDFeature positionX="6" positionY="14" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2808">
        <HistogramWeakHypothesis predictionValues="-0.1948 -0.0332 -0.04 0 -0.0024 0.0229 0.0732 0.1196 -0.0063 0.1597 0.1196 0.0571 -0.1768 -0.3271 -0.3965 -0.4365 -0.1445">
            <LRDFeature positionX="7" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3096">
        <HistogramWeakHypothesis predictionValues="0.0264 0.0928 0.1279 0.2124 0.1367 0.1577 0.0649 0.0132 0.2651 -0.1064 -0.0044 0.1152 0.0928 0.1743 0.2046 0.1416 0.0874">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.335">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.2144 -0.354 -0.3564 -0.2842 -0.1904 -0.1016 0.0181 0.0352 0.0703 0.0869 0.0127 -0.0649 -0.2163 -0.2949 -0.2183 -0.3472">
            <LRDFeature positionX="15" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.332">
        <HistogramWeakHypothesis predictionValues="-0.2334 -0.2974 -0.3047 -0.1689 -0.103 -0.0645 0.0688 0.1011 -0.0825 0.1289 0.062 -0.0596 -0.1001 -0.1299 -0.251 -0.271 -0.207">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3618">
        <HistogramWeakHypothesis predictionValues="-0.0537 -0.022 0.063 0.1133 0.0186 0.0576 -0.0225 -0.0894 0.3384 -0.0234 -0.0132 0.0181 0.0146 0.0024 -0.0029 0.1582 -0.0327">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3589">
        <HistogramWeakHypothesis predictionValues="-0.1729 0.2217 0.3247 0.2852 0.1626 0.106 0.0474 -0.0317 -0.186 -0.0977 -0.0386 -0.0767 0.0317 0.0713 -0.0039 0.082 0.0112">
            <LRDFeature positionX="9" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3613">
        <HistogramWeakHypothesis predictionValues="-0.1602 -0.1919 -0.3022 -0.3042 -0.2285 -0.1885 -0.0254 0.0601 0.0894 0.0811 0.0186 -0.0166 -0.1353 -0.2109 -0.2593 -0.0918 -0.1357">
            <LRDFeature positionX="18" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3794">
        <HistogramWeakHypothesis predictionValues="-0.2139 -0.1792 -0.1143 -0.084 -0.061 0.0161 0.0659 0.1318 0.0801 0.1318 0.0493 -0.0161 -0.0674 -0.1577 -0.1616 -0.3252 -0.2563">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3979">
        <HistogramWeakHypothesis predictionValues="0.1455 0.231 0.2227 0.0962 -0.0313 -0.0586 -0.0825 -0.0664 -0.2056 -0.0454 -0.0928 0.0068 0.0054 0.0957 0.126 0.1753 0.2832">
            <LRDFeature positionX="5" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4126">
        <HistogramWeakHypothesis predictionValues="-0.249 -0.3696 -0.3599 -0.1934 -0.0444 -0.0195 0.0625 0.0762 -0.0728 0.0781 0.0513 0 -0.0728 -0.1851 -0.2666 -0.3872 -0.2314">
            <LRDFeature positionX="11" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4165">
        <HistogramWeakHypothesis predictionValues="-0.2251 -0.2324 -0.1748 -0.1143 -0.0732 -0.061 0.02 0.1162 0.0859 0.167 0.0884 -0.019 -0.0459 -0.0835 -0.1255 -0.2002 -0.2939">
            <LRDFeature positionX="15" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4502">
        <HistogramWeakHypothesis predictionValues="-0.1895 -0.3447 -0.2505 -0.1367 -0.0083 0.0669 0.0723 0.0337 0.0015 0.022 0.0566 0.0142 -0.0977 -0.272 -0.4424 -0.4375 -0.3325">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4512">
        <HistogramWeakHypothesis predictionValues="-0.0439 -0.0825 -0.123 -0.1162 -0.1045 -0.1401 -0.0669 -0.0073 -0.1021 0.125 0.1084 0.0293 -0.0249 -0.1294 -0.2148 -0.2021 -0.1968">
            <LRDFeature positionX="3" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4512">
        <HistogramWeakHypothesis predictionValues="-0.2344 -0.1284 -0.1968 -0.1172 -0.0591 0.0054 0.0386 0.104 -0.0103 0.0508 -0.0464 -0.1943 -0.2476 -0.2939 -0.3203 -0.2539 -0.1582">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4824">
        <HistogramWeakHypothesis predictionValues="-0.064 -0.042 -0.0093 -0.0112 -0.0034 -0.0459 -0.061 -0.0801 -0.1724 -0.0425 -0.0015 -0.0615 0.1167 0.1602 0.2778 0.291 0.2915">
            <LRDFeature positionX="13" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4883">
        <HistogramWeakHypothesis predictionValues="-0.4531 -0.2539 -0.0996 0.0166 0.021 0.0693 0.062 0.1079 -0.1338 0.0806 -0.0122 -0.0801 -0.1055 -0.1406 -0.1733 -0.2563 -0.3242">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5049">
        <HistogramWeakHypothesis predictionValues="-0.0562 0.1094 0.1484 0.1572 0.0913 -0.0244 -0.0674 -0.1035 -0.2017 -0.0664 -0.043 -0.0234 0.1416 0.1802 0.1055 0.0605 0.0752">
            <LRDFeature positionX="8" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5024">
        <HistogramWeakHypothesis predictionValues="-0.459 -0.3345 -0.1758 -0.0889 -0.0493 0.041 0.0801 0.1328 -0.0273 0.1421 0.0439 -0.0547 -0.063 -0.0562 -0.0762 -0.1582 -0.145">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5244">
        <HistogramWeakHypothesis predictionValues="-0.0884 -0.2612 -0.3032 -0.3218 -0.2026 -0.1528 -0.0806 -0.0054 -0.0654 0.1294 0.0874 0.0044 -0.022 -0.0659 -0.105 -0.0728 -0.1343">
            <LRDFeature positionX="5" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5361">
        <HistogramWeakHypothesis predictionValues="-0.2578 -0.1279 -0.1787 -0.0669 -0.0732 -0.022 0.042 0.0879 -0.0117 0.0615 -0.0547 -0.1807 -0.2026 -0.208 -0.3145 -0.3247 -0.125">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5503">
        <HistogramWeakHypothesis predictionValues="-0.4336 -0.3115 -0.2539 -0.168 -0.1128 -0.0518 0.0288 0.084 -0.082 0.0693 0.0732 -0.019 -0.1021 -0.2031 -0.2524 -0.25 -0.2075">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5791">
        <HistogramWeakHypothesis predictionValues="-0.4692 -0.1489 -0.0024 0.0742 0.1011 0.0605 -0.0112 -0.0762 -0.106 -0.0493 -0.0708 -0.1128 -0.1328 -0.0981 -0.0596 -0.0298 -0.0278">
            <LRDFeature positionX="6" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5815">
        <HistogramWeakHypothesis predictionValues="-0.0083 0.0405 0.0811 0.0752 0.0933 0.0464 0.0039 -0.0547 -0.1284 -0.0635 -0.0615 -0.123 0.0122 0.0869 0.2188 0.2334 0.1758">
            <LRDFeature positionX="13" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6001">
        <HistogramWeakHypothesis predictionValues="0.1382 0.019 0.0103 -0.0479 -0.0352 -0.0625 -0.0996 -0.0815 -0.0767 -0.0967 -0.1035 -0.0464 -0.0132 -0.0557 0.0557 0.0586 0.2529">
            <LRDFeature positionX="3" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6006">
        <HistogramWeakHypothesis predictionValues="-0.1729 -0.23 -0.2461 -0.1357 -0.1304 0.0146 0.1299 0.0259 -0.1318 -0.0313 -0.0293 -0.0576 -0.0967 -0.1909 -0.2334 -0.269 -0.0967">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.605">
        <HistogramWeakHypothesis predictionValues="-0.4341 -0.2939 -0.1523 -0.0625 -0.0112 0.0503 0.0649 0.0869 -0.0332 0.1055 0.0928 -0.0132 -0.0952 -0.1021 -0.1543 -0.2515 -0.2979">
            <LRDFeature positionX="7" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6162">
        <HistogramWeakHypothesis predictionValues="-0.293 -0.2954 -0.2734 -0.2051 -0.1343 -0.0635 0.0747 0.084 -0.0518 0.0845 0.0078 -0.0503 -0.063 -0.1187 -0.1719 -0.2046 -0.1021">
            <LRDFeature positionX="17" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6226">
        <HistogramWeakHypothesis predictionValues="0.002 -0.0415 -0.1099 -0.1133 -0.1431 -0.1704 -0.0942 -0.0024 -0.1147 0.1411 0.1021 0.0435 -0.0581 -0.0659 -0.127 -0.0684 -0.0977">
            <LRDFeature positionX="1" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6328">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.2202 -0.1401 -0.0977 -0.0654 -0.0645 0.0146 0.0938 0.0527 0.1304 0.1177 -0.0142 -0.0205 -0.0791 -0.1436 -0.1865 -0.2847">
            <LRDFeature positionX="6" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6533">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.3115 -0.2139 -0.1602 -0.0806 0.0005 0.0347 0.0908 -0.0269 0.0918 0.0625 -0.0537 -0.1035 -0.2207 -0.3594 -0.3457 -0.1353">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6479">
        <HistogramWeakHypothesis predictionValues="-0.5122 -0.2954 -0.1572 -0.125 -0.0991 0.0244 0.0498 0.0718 -0.0708 0.0693 0.0337 0.0142 0.0273 0.0708 0.0298 0.0493 -0.0869">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6831">
        <HistogramWeakHypothesis predictionValues="-0.3501 -0.3716 -0.2451 -0.1694 -0.0415 -0.0127 0.0391 0.0791 -0.061 0.0469 0.0571 -0.0073 -0.0854 -0.1655 -0.2559 -0.25 -0.3618">
            <LRDFeature positionX="11" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6851">
        <HistogramWeakHypothesis predictionValues="-0.4731 -0.29 -0.23 -0.1113 -0.0146 0.0356 0.0327 0.0615 -0.019 0.0815 0.064 0.0527 0.0366 -0.0161 -0.0718 -0.1196 0.1484">
            <LRDFeature positionX="6" positionY="11" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6855">
        <HistogramWeakHypothesis predictionValues="-0.2148 -0.1338 -0.0684 -0.0757 -0.0542 0.0083 0.0127 0.1099 -0.0469 0.1592 0.0542 0.0791 0.0122 -0.0864 -0.1763 -0.0835 -0.1011">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7007">
        <HistogramWeakHypothesis predictionValues="-0.2192 -0.2495 -0.21 -0.1489 -0.0576 -0.0713 0.0337 0.1084 0.1016 0.1221 0.0674 -0.002 -0.0083 -0.0562 -0.106 -0.1953 -0.1943">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.709">
        <HistogramWeakHypothesis predictionValues="-0.2568 -0.0439 0.0386 0.063 0.0674 0.0723 0.0562 0.0459 -0.0327 0.0513 -0.0137 -0.0483 -0.1406 -0.1289 -0.2754 -0.2734 -0.167">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7217">
        <HistogramWeakHypothesis predictionValues="0.0669 0.1274 0.1021 0.1372 0.063 -0.0693 -0.0654 -0.0786 -0.1748 -0.1025 -0.0698 -0.0107 0.146 0.2256 0.1475 0.0977 -0.0786">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7222">
        <HistogramWeakHypothesis predictionValues="-0.1172 -0.082 -0.1323 -0.1309 -0.0996 -0.0742 -0.0137 0.0967 0.0859 0.0947 -0.0205 -0.1011 -0.1753 -0.1611 -0.1748 -0.168 -0.0723">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7354">
        <HistogramWeakHypothesis predictionValues="0.1294 0.2422 0.1836 0.1636 0.1245 0.0381 -0.0166 -0.0298 -0.2358 -0.0869 -0.064 -0.0215 0.106 0.1357 0.0835 0.0923 0.1099">
            <LRDFeature positionX="11" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7417">
        <HistogramWeakHypothesis predictionValues="-0.0249 -0.0703 -0.1489 -0.1396 -0.1279 -0.0923 -0.0234 0.0386 0.0996 0.1113 -0.0791 -0.1436 -0.1006 -0.0786 -0.1084 -0.0664 -0.0986">
            <LRDFeature positionX="21" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.752">
        <HistogramWeakHypothesis predictionValues="0.2412 0.2666 0.1904 0.146 0.1187 0.0796 0.0161 -0.0278 -0.0942 -0.0811 -0.0474 -0.062 -0.0386 -0.0542 -0.0757 -0.0376 0.1733">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7632">
        <HistogramWeakHypothesis predictionValues="-0.2046 -0.2334 -0.3418 -0.3032 -0.1938 -0.0981 -0.0356 0.0322 0.0317 0.0366 0.1001 -0.0142 -0.0933 -0.1841 -0.3042 -0.2744 -0.2231">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7813">
        <HistogramWeakHypothesis predictionValues="-0.2793 -0.2339 -0.2813 -0.1108 -0.0488 -0.0244 0.062 0.0776 -0.0869 0.0669 0.041 -0.0254 -0.0771 -0.1479 -0.3228 -0.3696 -0.2324">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7964">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.2036 -0.1099 -0.186 -0.1016 -0.0039 0.04 0.0146 -0.0288 0.0234 0.1021 0.0732 0.0669 0.062 0.0044 -0.0137 -0.1987">
            <LRDFeature positionX="15" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8086">
        <HistogramWeakHypothesis predictionValues="-0.02 0.1113 0.02 0.0923 0.0483 0.0566 0.0171 -0.0078 -0.0806 -0.1191 -0.1338 -0.1143 -0.0977 -0.0195 0.0518 0.1348 0.1509">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8237">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.3018 -0.3018 -0.2046 -0.1479 -0.0518 0.0083 0.0498 -0.1372 0.0859 0.0625 0.0142 -0.0371 -0.1172 -0.1812 -0.2349 -0.2832">
            <LRDFeature positionX="15" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8286">
        <HistogramWeakHypothesis predictionValues="-0.314 -0.2944 -0.1914 -0.0757 -0.0542 -0.0151 -0.019 0.0439 -0.1274 0.083 0.0791 0.0664 0.0659 -0.0083 -0.1533 -0.1704 -0.104">
            <LRDFeature positionX="11" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8438">
        <HistogramWeakHypothesis predictionValues="0.1221 0.1753 0.1172 0.1128 0.0234 -0.0151 -0.0151 -0.0444 -0.1973 -0.0815 -0.085 -0.0518 0.0396 0.1162 0.167 0.2646 0.2939">
            <LRDFeature positionX="13" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8472">
        <HistogramWeakHypothesis predictionValues="0.2896 0.2144 0.1333 0.1401 0.1182 0.0376 -0.0488 -0.0815 -0.188 -0.0889 -0.0327 -0.022 0.0137 0.0752 0.0005 0.1377 0.2495">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8599">
        <HistogramWeakHypothesis predictionValues="-0.186 -0.3218 -0.3442 -0.1777 -0.1274 -0.0391 0.0557 0.0859 -0.0029 0.0601 0.0273 0.0205 -0.0425 -0.1431 -0.2886 -0.2979 -0.2168">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8608">
        <HistogramWeakHypothesis predictionValues="-0.0684 -0.1465 -0.1914 -0.208 -0.1216 -0.1064 -0.0435 0.0425 0.0273 0.1089 -0.0063 -0.1035 -0.1191 -0.1724 -0.1914 -0.1899 -0.2227">
            <LRDFeature positionX="0" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8516">
        <HistogramWeakHypothesis predictionValues="-0.2129 -0.0903 -0.0576 -0.0464 0.0352 0.084 0.0942 0.1191 -0.0347 0.063 -0.0063 -0.0415 -0.0703 -0.1631 -0.1934 -0.2358 -0.1694">
            <LRDFeature positionX="9" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8809">
        <HistogramWeakHypothesis predictionValues="0.0083 0.0947 0.0952 0.0898 0.0708 0.0459 0.0039 -0.0806 -0.1606 -0.0991 -0.0796 -0.0635 -0.0313 -0.0327 -0.0327 0 0.25">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8945">
        <HistogramWeakHypothesis predictionValues="-0.1748 -0.1401 -0.0952 -0.1333 -0.1191 -0.0762 0.0151 0.125 -0.0747 0.0439 0.0112 -0.0518 -0.1025 -0.1309 -0.1782 -0.1807 -0.019">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9048">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.1143 -0.0625 0.0249 0.1572 0.1504 0.0806 -0.0576 0 -0.0703 0.0161 0.0308 0.0679 0 0 0 0">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8999">
        <HistogramWeakHypothesis predictionValues="-0.314 -0.1968 -0.1123 -0.0444 0.0073 0.0586 0.0479 0.0659 -0.127 0.1099 0.0483 -0.0698 -0.1221 -0.1782 -0.2173 -0.3555 -0.3569">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9141">
        <HistogramWeakHypothesis predictionValues="-0.0293 0.0298 0.0874 0.1157 0.1055 0.0771 0.0239 -0.0366 -0.1265 -0.0786 -0.1108 -0.1167 0.002 0.0747 0.1689 0.106 0.0513">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9214">
        <HistogramWeakHypothesis predictionValues="-0.2783 -0.2852 -0.2432 -0.1182 -0.0542 0.0098 0.0679 0.0527 -0.1318 0.0732 0.0254 -0.0981 -0.1094 -0.1982 -0.2397 -0.2769 -0.2944">
            <LRDFeature positionX="11" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9507">
        <HistogramWeakHypothesis predictionValues="0.2607 0.0864 0.0771 0.0176 -0.0244 -0.0195 -0.0791 -0.1309 -0.0298 -0.0728 -0.0371 -0.0044 -0.0508 0.0298 0.0186 0.1074 0.2646">
            <LRDFeature positionX="18" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9473">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.1001 -0.2153 -0.2129 -0.1309 -0.1177 -0.0156 0.0566 0.084 0.0518 0.0356 -0.0781 -0.1191 -0.2227 -0.2725 -0.2183 -0.1787">
            <LRDFeature positionX="14" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9741">
        <HistogramWeakHypothesis predictionValues="0.02 -0.0049 0.1074 0.0347 0.0132 -0.0552 -0.0576 -0.0391 -0.1846 -0.0518 -0.0234 0.0342 0.1313 0.1714 0.2285 0.3247 0.1738">
            <LRDFeature positionX="5" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9834">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.1138 -0.2603 -0.1938 -0.1646 -0.1069 -0.0156 0.0366 0.0981 0.0415 0.0327 -0.0591 -0.1147 -0.2236 -0.2549 -0.1587 -0.2021">
            <LRDFeature positionX="3" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0088">
        <HistogramWeakHypothesis predictionValues="0.1563 0.2163 0.2285 0.1885 0.0757 0.0605 0.0181 -0.0366 -0.1523 -0.0161 -0.0415 -0.0542 0.0161 0.0923 0.2109 0.332 0.3438">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9854">
        <HistogramWeakHypothesis predictionValues="-0.3281 -0.231 -0.144 -0.0044 -0.0151 0.0391 0.0459 0.1021 -0.0571 0.0894 0.0171 -0.0693 -0.123 -0.1841 -0.167 -0.2969 -0.3442">
            <LRDFeature positionX="13" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0103">
        <HistogramWeakHypothesis predictionValues="0.3325 0.165 0.1084 0.0078 -0.0513 -0.104 -0.0117 0.0024 -0.0332 0.0454 0.0654 0.0352 -0.0435 -0.1538 -0.3081 -0.3823 -0.4546">
            <LRDFeature positionX="3" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.022">
        <HistogramWeakHypothesis predictionValues="-0.0522 -0.3125 -0.271 -0.166 -0.0537 0.0547 0.0654 -0.0151 0.0186 0.0425 0.0288 0.0132 -0.0742 -0.1826 -0.3896 -0.3057 -0.2144">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0205">
        <HistogramWeakHypothesis predictionValues="-0.2793 -0.0137 0.0508 0.0376 0.0166 0.0283 0.0342 0.0806 -0.0327 0.0332 -0.085 -0.1147 -0.1104 -0.1899 -0.228 -0.2856 -0.3765">
            <LRDFeature positionX="7" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0503">
        <HistogramWeakHypothesis predictionValues="-0.1348 -0.0845 -0.062 -0.0181 0.0044 -0.0088 0.0381 0.0474 0.125 0.0635 0.062 -0.0361 -0.002 -0.0869 -0.2329 -0.4238 -0.3555">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0771">
        <HistogramWeakHypothesis predictionValues="0.0674 -0.021 -0.0303 0.0186 0.0195 0.0557 -0.021 -0.0742 0.3618 0.022 0.0361 0.1201 0.1328 0.1616 0.1523 0.019 -0.0273">
            <LRDFeature positionX="9" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.043">
        <HistogramWeakHypothesis predictionValues="-0.0439 -0.1567 -0.2124 -0.2178 -0.1885 -0.061 0.1079 0.0439 -0.1499 0.0088 0.0376 0.0171 -0.0024 -0.0869 -0.0908 -0.0835 0.0078">
            <LRDFeature positionX="7" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.061">
        <HistogramWeakHypothesis predictionValues="0.1704 0.23 0.085 0.0029 -0.0215 -0.0742 -0.1191 -0.0728 -0.1572 -0.0732 -0.082 0.0112 0.0347 0.0674 0.0669 0.0659 0.1694">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0425">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.228 -0.27 -0.1353 -0.0425 -0.0029 0.0898 0.1074 -0.0073 0.0815 0.0674 0.022 -0.0142 -0.0518 -0.064 -0.0596 -0.1338">
            <LRDFeature positionX="6" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0669">
        <HistogramWeakHypothesis predictionValues="0.1138 0.1323 0.085 0.0024 -0.0752 -0.0913 -0.1401 -0.1387 -0.0049 -0.0674 -0.0562 -0.0342 -0.04 0.0098 0.0889 0.0859 0.0464">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0762">
        <HistogramWeakHypothesis predictionValues="-0.1689 -0.2651 -0.2222 -0.1611 -0.083 -0.0229 0.0688 0.063 -0.0376 0.0684 0.0645 -0.0293 -0.0806 -0.1675 -0.2612 -0.3062 -0.2129">
            <LRDFeature positionX="11" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0908">
        <HistogramWeakHypothesis predictionValues="0.1499 0.1714 0.1812 0.124 0.0728 -0.0166 -0.02 -0.0479 -0.144 -0.0444 -0.0146 -0.0923 0.061 0.1196 0.2227 0.2432 0.1035">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0957">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.1328 -0.2095 -0.2368 -0.1763 -0.0708 -0.0278 -0.0005 0.0396 0.0728 0.0503 0.0483 -0.0474 -0.1572 -0.2676 -0.2578 -0.3325">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0889">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.0635 -0.0615 -0.0596 -0.0171 -0.0073 0.0161 0.0811 -0.0356 0.1221 0.0654 0.0747 0.0269 -0.0757 -0.1934 -0.1167 -0.2324">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1113">
        <HistogramWeakHypothesis predictionValues="-0.2417 -0.3066 -0.2153 -0.0815 -0.0215 -0.0195 0.0508 0.0664 -0.0542 0.0864 0.0571 -0.0586 -0.0825 -0.1528 -0.29 -0.3433 -0.2061">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1333">
        <HistogramWeakHypothesis predictionValues="-0.335 -0.187 -0.0503 -0.0527 -0.0376 0.0176 0.0454 0.0942 -0.0728 0.0684 0.0483 -0.0034 -0.0137 -0.0557 -0.2349 -0.3174 -0.4155">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1504">
        <HistogramWeakHypothesis predictionValues="-0.311 -0.2588 -0.1538 -0.0732 -0.0132 0.001 -0.0337 0.0801 -0.0654 0.1133 0.0947 0.0557 0.0083 -0.0278 -0.0405 -0.1313 -0.2886">
            <LRDFeature positionX="13" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1528">
        <HistogramWeakHypothesis predictionValues="-0.1182 -0.0488 -0.0068 -0.0127 -0.0078 -0.0083 0.0537 0.0693 0.0522 0.1177 0.0493 0.0537 0.0498 0.0459 0.0332 -0.0186 -0.2075">
            <LRDFeature positionX="3" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1572">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.1689 -0.2847 -0.1992 -0.1377 -0.0781 -0.0322 0.0068 0.063 0.0522 0.0601 0.0708 -0.0654 -0.1572 -0.291 -0.334 -0.3506">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1919">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.2539 -0.3623 -0.2622 -0.1958 -0.061 0.0605 0.0239 0.0234 0.0234 0.0322 -0.0044 -0.1362 -0.2432 -0.3984 -0.3394 -0.2334">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1943">
        <HistogramWeakHypothesis predictionValues="0.0962 -0.1738 0.0723 -0.0254 0.0059 0.0381 0.0332 -0.1025 0.3936 0.0112 0.0674 0.1445 0.0649 0.0205 -0.0347 -0.1255 -0.0991">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.21">
        <HistogramWeakHypothesis predictionValues="0.0923 -0.0088 -0.0103 -0.0142 -0.0283 -0.0386 -0.0317 -0.1094 0.1509 -0.1313 -0.0977 -0.0767 -0.0605 -0.0347 0.0044 0.0044 0.1416">
            <LRDFeature positionX="21" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2109">
        <HistogramWeakHypothesis predictionValues="0.0059 0.186 0.1992 0.1538 0.0942 -0.0278 -0.0361 -0.0513 -0.1289 -0.061 -0.022 -0.0688 0.0742 0.1113 0.1982 0.1611 0.0498">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1978">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.0054 -0.0479 -0.0063 -0.0259 0.0156 0.0327 0.0732 0.0317 0.1294 0.0605 0.0562 0.0625 0.0386 0.0166 -0.0181 -0.2305">
            <LRDFeature positionX="15" positionY="17" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2017">
        <HistogramWeakHypothesis predictionValues="-0.1738 -0.1572 -0.1406 -0.1841 -0.1357 -0.104 -0.0708 0.0513 0.0278 0.0991 0.0005 -0.0796 -0.1494 -0.1426 -0.23 -0.0771 -0.1851">
            <LRDFeature positionX="18" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2275">
        <HistogramWeakHypothesis predictionValues="0.2305 0.166 0.105 0.0806 0.0049 -0.0088 -0.0527 -0.0645 0.0083 -0.0811 -0.1025 -0.0254 -0.0425 -0.0342 -0.1021 -0.0161 -0.0229">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2334">
        <HistogramWeakHypothesis predictionValues="-0.1836 -0.1299 -0.1328 -0.1499 -0.0566 -0.0679 -0.0288 0.0552 0.1113 0.1323 0.083 0.0347 -0.0317 -0.0605 -0.0894 -0.1626 -0.1147">
            <LRDFeature positionX="3" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.251">
        <HistogramWeakHypothesis predictionValues="0.2827 0.1748 -0.0049 0.0034 -0.0054 -0.0186 -0.0757 -0.0581 -0.0601 -0.0947 -0.0933 -0.0615 -0.0068 0.0088 0.0166 0.0723 0.1685">
            <LRDFeature positionX="3" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2515">
        <HistogramWeakHypothesis predictionValues="0.0435 0.0835 0.0728 -0.0254 -0.1094 -0.022 0.1074 0.04 -0.1865 -0.0854 -0.0415 -0.0513 -0.0518 -0.1001 -0.0522 -0.1074 -0.0762">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2622">
        <HistogramWeakHypothesis predictionValues="-0.1089 0.0264 0.0688 0.042 0.0151 -0.0293 -0.0918 -0.1001 -0.0654 -0.0898 -0.0977 -0.0488 -0.0327 0.0684 0.1431 0.1465 0.0259">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2837">
        <HistogramWeakHypothesis predictionValues="-0.3311 -0.3159 -0.1641 -0.0869 -0.0088 0.0117 0.0264 0.0024 0.1436 0.063 0.0249 0.0068 0.0806 0.0146 -0.061 -0.1602 -0.2568">
            <LRDFeature positionX="2" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2744">
        <HistogramWeakHypothesis predictionValues="-0.2954 -0.2007 -0.1489 -0.1118 -0.0298 -0.0239 0.0054 0.0459 -0.0859 0.0791 0.0933 0.0684 0.0024 -0.0391 -0.1289 -0.2427 -0.1172">
            <LRDFeature positionX="9" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2866">
        <HistogramWeakHypothesis predictionValues="-0.1982 -0.1826 -0.1338 -0.0894 -0.0562 -0.0376 0.0054 0.0498 0.0825 0.1196 0.0977 0.0024 -0.0083 -0.0967 -0.0928 -0.2017 -0.1689">
            <LRDFeature positionX="14" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3032">
        <HistogramWeakHypothesis predictionValues="0.2319 0.1187 0.0176 0.0181 0.0474 -0.0371 -0.085 -0.0732 -0.0396 -0.085 -0.0845 -0.0322 -0.0234 -0.0288 -0.0103 0.103 0.2104">
            <LRDFeature positionX="15" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3008">
        <HistogramWeakHypothesis predictionValues="0.0122 0.042 0.1636 0.1299 0.1016 0.1416 0.0498 -0.0073 0.1792 -0.0801 0.001 0.0894 0.1094 0.1499 0.1411 0.1567 0.0923">
            <LRDFeature positionX="0" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3057">
        <HistogramWeakHypothesis predictionValues="-0.1367 -0.373 -0.293 -0.1787 -0.0527 0.0259 0.0649 0.0664 0.0068 0.0728 0.0596 0.02 -0.0112 -0.0205 -0.0503 -0.1274 -0.2593">
            <LRDFeature positionX="4" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3242">
        <HistogramWeakHypothesis predictionValues="-0.1548 -0.1587 -0.1084 -0.0728 -0.0474 0.0078 0.0356 0.0767 0.0527 0.1104 0.042 -0.0259 -0.0278 -0.0781 -0.1265 -0.1943 -0.2993">
            <LRDFeature positionX="7" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3296">
        <HistogramWeakHypothesis predictionValues="0.0313 0.1914 0.0923 -0.0298 -0.1021 -0.0337 0.0391 0.0273 -0.0547 -0.0532 -0.0288 0.0737 0.0693 0.1201 0.2583 0.3184 0.2549">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3354">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.0894 0.0269 0.0493 0.0728 0.0366 0.0469 0.0518 -0.021 0.0435 0.0132 -0.0332 -0.0762 -0.2007 -0.2729 -0.3755 -0.3828">
            <LRDFeature positionX="5" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3457">
        <HistogramWeakHypothesis predictionValues="-0.2236 -0.2085 -0.1597 -0.0649 -0.0176 0.0078 0.0283 0.0864 -0.0996 0.1084 0.085 0.0513 -0.0293 -0.0776 -0.0903 -0.1602 -0.2964">
            <LRDFeature positionX="7" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3618">
        <HistogramWeakHypothesis predictionValues="0.1294 0.1724 0.0405 -0.0474 -0.0527 -0.0283 -0.0698 -0.041 -0.0562 -0.0142 -0.0249 -0.0112 0.0347 0.1011 0.1426 0.2339 0.2891">
            <LRDFeature positionX="17" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3765">
        <HistogramWeakHypothesis predictionValues="-0.1353 -0.3447 -0.3413 -0.1587 -0.0991 -0.061 -0.0078 -0.0156 -0.0845 0.105 0.0581 -0.0186 -0.0479 -0.0566 -0.2402 -0.2764 -0.1626">
            <LRDFeature positionX="5" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3853">
        <HistogramWeakHypothesis predictionValues="-0.3569 -0.2607 -0.1719 -0.0752 -0.0352 0.043 0.0498 0.1045 0.0259 0.1201 0.0059 -0.04 -0.0625 0.0063 -0.064 -0.1318 -0.1079">
            <LRDFeature positionX="15" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3838">
        <HistogramWeakHypothesis predictionValues="-0.2617 -0.1069 -0.1489 -0.1851 -0.0874 -0.0215 0.0371 0.0386 -0.0498 0.0737 0.0659 0.0562 0.0435 -0.0146 -0.1045 0.0039 0.1177">
            <LRDFeature positionX="11" positionY="11" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3945">
        <HistogramWeakHypothesis predictionValues="0.105 0.1133 0.1641 0.1704 0.0845 0.0063 -0.0283 -0.04 -0.103 -0.0781 -0.0581 -0.0615 0.1016 0.1567 0.1611 0.1602 0.0601">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3887">
        <HistogramWeakHypothesis predictionValues="-0.1177 -0.0205 -0.2603 -0.2734 -0.1509 -0.0854 -0.0698 -0.0215 0.0493 0.0669 0.0591 -0.0303 -0.1279 -0.2358 -0.2783 -0.2158 -0.1714">
            <LRDFeature positionX="2" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3965">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.2271 -0.2656 -0.1733 -0.0977 -0.0063 0.0679 0.0542 0.0103 0.0508 0.0327 -0.0366 -0.1035 -0.1343 -0.2227 -0.1851 -0.1021">
            <LRDFeature positionX="6" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4023">
        <HistogramWeakHypothesis predictionValues="-0.1885 -0.0259 0.0273 0.0254 0.0444 0.0483 0.0601 0.0366 -0.0513 -0.0342 -0.1079 -0.188 -0.1982 -0.2334 -0.3022 -0.2778 -0.2886">
            <LRDFeature positionX="6" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4326">
        <HistogramWeakHypothesis predictionValues="0.2778 0.1406 0.1167 0.043 -0.0288 -0.042 -0.0474 -0.0415 -0.1055 -0.0635 -0.0747 -0.0645 -0.0371 -0.0205 0.0591 0.1406 0.2056">
            <LRDFeature positionX="3" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4434">
        <HistogramWeakHypothesis predictionValues="0.2188 -0.0278 -0.0869 -0.0967 -0.0503 0.0005 0.0146 0.0522 -0.02 0.042 0.0732 0.1128 0.0864 0.0547 0.0835 0.0962 -0.0444">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4482">
        <HistogramWeakHypothesis predictionValues="0.2231 0.0298 0.0273 -0.0117 -0.0459 -0.0024 -0.0791 -0.1108 -0.105 -0.0298 -0.0347 0.0337 -0.001 0.0703 0.0894 0.085 0.1289">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4434">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.1792 -0.1421 -0.0542 -0.0425 0.0352 0.0435 0.083 0.0649 0.0703 0.0518 0.0005 -0.0371 -0.0933 -0.1387 -0.2329 -0.3013">
            <LRDFeature positionX="15" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4629">
        <HistogramWeakHypothesis predictionValues="-0.271 -0.1235 -0.1899 -0.1079 -0.0605 0.0005 0.0425 0.0566 -0.1416 0.0586 0.0171 -0.0459 -0.1035 -0.1392 -0.1606 -0.0034 0.1016">
            <LRDFeature positionX="6" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4648">
        <HistogramWeakHypothesis predictionValues="-0.1738 -0.1191 -0.0986 -0.1084 -0.0244 -0.041 -0.0229 -0.0039 0.0273 0.0674 0.1006 0.0527 0.0405 -0.061 -0.1543 -0.1694 -0.3066">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4824">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.3618 -0.3433 -0.1104 -0.0454 -0.0083 0.0396 0.0791 -0.0859 0.0098 -0.0034 -0.0396 -0.061 -0.1016 -0.0913 -0.0513 0.0127">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4839">
        <HistogramWeakHypothesis predictionValues="0.0771 0.0796 0.1885 0.1719 0.0752 0.0078 -0.0146 -0.0566 -0.126 -0.0625 -0.0498 -0.0635 0.105 0.147 0.1763 0.1099 -0.0073">
            <LRDFeature positionX="10" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4844">
        <HistogramWeakHypothesis predictionValues="0.0332 0.0386 0.0664 0.0098 0.0283 0.0112 0.0347 -0.0254 -0.1362 -0.0356 -0.0269 -0.106 0.0229 0.0679 0.1411 0.2378 0.3145">
            <LRDFeature positionX="7" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4751">
        <HistogramWeakHypothesis predictionValues="-0.1543 0.0444 0.0552 0.0996 0.0449 0.0215 0.043 -0.0068 -0.0547 -0.0527 -0.0728 -0.0688 -0.0313 -0.0137 0.0059 -0.0396 -0.3184">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4805">
        <HistogramWeakHypothesis predictionValues="-0.0718 0.0703 0.0728 0.0083 -0.0586 -0.0269 -0.1133 -0.1299 -0.0796 -0.0879 -0.1025 -0.062 -0.0059 0.0879 0.123 0.0293 -0.064">
            <LRDFeature positionX="0" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4902">
        <HistogramWeakHypothesis predictionValues="0.1089 0.3145 0.2397 0.125 0.0562 -0.0762 -0.0591 -0.021 -0.1377 -0.0171 -0.043 -0.0093 0.0718 0.1074 0.1216 0.1157 -0.0371">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4956">
        <HistogramWeakHypothesis predictionValues="-0.1831 -0.2119 -0.168 -0.1724 0.0049 0.0195 0.0195 0.0811 0.104 0.0625 0.041 -0.019 0.0244 -0.0576 -0.0938 -0.2031 -0.1572">
            <LRDFeature positionX="21" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5127">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.1216 -0.1699 -0.2192 -0.1377 -0.1025 -0.021 0.0469 0.0977 0.0195 0.0469 -0.0352 -0.1377 -0.2617 -0.2505 -0.1768 -0.1265">
            <LRDFeature positionX="15" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.522">
        <HistogramWeakHypothesis predictionValues="0.061 0.0986 0.1885 0.1987 0.0698 -0.0054 -0.0127 -0.002 -0.1089 -0.0547 -0.0601 -0.085 0.0601 0.1201 0.1353 0.1221 0.0352">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.522">
        <HistogramWeakHypothesis predictionValues="-0.1724 -0.1855 -0.2603 -0.1948 -0.0825 0.0151 0.082 0.0923 -0.0273 -0.0083 -0.0298 -0.0439 -0.0347 -0.0713 -0.1357 -0.2422 -0.1372">
            <LRDFeature positionX="17" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5557">
        <HistogramWeakHypothesis predictionValues="-0.2803 -0.2544 -0.2202 -0.1782 -0.147 -0.0728 0.0308 0.0811 0.0181 0.0259 -0.0195 -0.0698 -0.0332 0.0234 0.083 0.0679 0.0161">
            <LRDFeature positionX="13" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5415">
        <HistogramWeakHypothesis predictionValues="-0.1665 -0.1675 -0.043 -0.0293 0.0361 0.0264 0.0581 0.0313 -0.0264 0.0659 0.0718 0.0869 0.0107 -0.0503 -0.0693 -0.0581 -0.2524">
            <LRDFeature positionX="11" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5698">
        <HistogramWeakHypothesis predictionValues="-0.271 -0.1084 -0.019 -0.0317 -0.0313 0.0181 0.0342 0.0654 -0.043 0.0698 0.0479 0.0269 -0.0205 -0.0869 -0.2148 -0.3218 -0.3862">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5752">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.1553 -0.0615 -0.0361 0.0107 0.0283 -0.0332 -0.0112 -0.0361 0.0786 0.0767 0 -0.1445 -0.2124 -0.2383 -0.1543 -0.1494">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5908">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.2241 -0.1538 -0.0542 -0.0425 0.0029 -0.0034 0.0435 0.0938 0.0425 0.0542 0.0381 0.0195 -0.04 -0.1167 -0.2246 -0.1865">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.604">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0396 -0.0317 0.0293 0.0439 0.1016 0.0479 0.002 0.0215 -0.0498 0.0171 0.0098 -0.0518 -0.1646 -0.25 -0.2153 -0.2197">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6099">
        <HistogramWeakHypothesis predictionValues="-0.2778 -0.2383 -0.1753 -0.1641 -0.1167 -0.0454 0.042 0.0503 -0.0024 -0.0161 0.0376 0.0303 -0.1064 -0.2607 -0.2988 -0.3057 -0.1709">
            <LRDFeature positionX="9" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6211">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.3389 -0.3125 -0.1631 -0.0576 0.0083 0.0225 0.0376 -0.0029 0.0122 0.0454 0.0532 -0.0405 -0.1895 -0.1992 -0.2231 -0.2744">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6348">
        <HistogramWeakHypothesis predictionValues="-0.2251 -0.1548 -0.2847 -0.1797 -0.1987 -0.0825 -0.0815 -0.0068 -0.0483 0.0205 0.0908 0.019 0.0234 0.0088 -0.1338 -0.2056 -0.2607">
            <LRDFeature positionX="13" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6167">
        <HistogramWeakHypothesis predictionValues="-0.2256 -0.1069 -0.0815 -0.0498 0.0137 0.0444 0.083 0.1016 -0.0005 0.0806 -0.0127 -0.0425 -0.0713 -0.0566 -0.062 0.019 -0.0317">
            <LRDFeature positionX="6" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6152">
        <HistogramWeakHypothesis predictionValues="-0.2998 -0.2109 -0.127 -0.1011 -0.0264 0.0591 0.0757 0.124 0.0063 0.1235 -0.0151 -0.0532 -0.0742 -0.0249 -0.0479 -0.0786 -0.1387">
            <LRDFeature positionX="6" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6289">
        <HistogramWeakHypothesis predictionValues="-0.0586 0.0659 0.0615 0.0898 0.0952 0.0742 0.0205 -0.0513 0.2417 -0.0454 -0.0098 0.04 0.021 0.0503 0.0303 -0.0361 -0.0635">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.624">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.1514 -0.1943 -0.1709 -0.1499 -0.0938 0.0371 0.0752 -0.0566 0.0459 0.0566 -0.0068 -0.063 -0.1177 -0.1807 -0.1797 -0.0415">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.647">
        <HistogramWeakHypothesis predictionValues="-0.0269 0.0239 0.0068 -0.0293 -0.0166 -0.0513 -0.021 -0.0376 -0.1274 -0.0483 -0.0439 -0.0024 0.082 0.1235 0.1763 0.2129 0.313">
            <LRDFeature positionX="12" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6489">
        <HistogramWeakHypothesis predictionValues="0.2637 0.1343 0.0347 -0.0034 -0.0107 0.0098 -0.0405 -0.0576 -0.0801 -0.061 -0.0605 -0.022 -0.0029 0.0313 0.0552 0.1689 0.1777">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6416">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0044 0.0522 0.0942 0.0869 0.0591 0.0088 -0.0986 -0.0479 -0.0796 -0.0137 0.0298 0.1108 0.1333 0.1167 0.0264 -0.0615">
            <LRDFeature positionX="5" positionY="15" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6479">
        <HistogramWeakHypothesis predictionValues="0.1602 0.2002 0.2251 0.1411 0.042 -0.021 -0.0127 -0.021 -0.1196 -0.0313 -0.0405 -0.0684 0.0415 0.1216 0.1377 0.1318 0.0542">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6416">
        <HistogramWeakHypothesis predictionValues="0.0635 0.1006 0.0596 0.1343 0.0933 0.1104 0.0811 0.041 -0.105 -0.0391 -0.0557 -0.0537 0.0049 0.043 0.1782 0.2324 0.3496">
            <LRDFeature positionX="11" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6309">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.0186 -0.1592 -0.1738 -0.0938 -0.0747 -0.0205 0.0479 0.0757 0.0396 0.0337 -0.0742 -0.125 -0.2529 -0.2197 -0.3037 -0.1733">
            <LRDFeature positionX="4" positionY="17" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6665">
        <HistogramWeakHypothesis predictionValues="0.1738 0.062 0.0044 0.0039 0.0044 -0.0454 -0.0503 -0.0874 -0.1724 -0.0259 0.0088 -0.0186 0.0029 0.0127 0.0542 0.1089 0.4438">
            <LRDFeature positionX="5" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6626">
        <HistogramWeakHypothesis predictionValues="-0.3545 -0.1455 -0.0742 -0.0703 -0.0449 -0.0298 -0.0107 0.0371 -0.0332 0.0796 0.0615 0.0508 0.0298 0.0215 0.0454 0.0156 -0.1069">
            <LRDFeature positionX="9" positionY="11" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6802">
        <HistogramWeakHypothesis predictionValues="0.0493 0.2188 0.1938 0.1162 0.1206 0.0708 0.0161 -0.0625 0.106 -0.0571 0.0283 0.1211 0.1538 0.1479 0.0688 0.145 -0.0264">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6899">
        <HistogramWeakHypothesis predictionValues="0.0776 0.0698 0.1133 0.0566 -0.0498 -0.0703 -0.0659 -0.0801 -0.0938 0.0146 -0.0195 0.0293 0.0444 0.1016 0.1802 0.1655 0.2227">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6895">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.271 -0.1748 -0.2148 -0.1274 -0.0859 0.0488 0.043 0.061 0.0288 -0.0059 -0.0894 -0.1143 -0.1792 -0.2773 -0.1821 -0.1226">
            <LRDFeature positionX="18" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7104">
        <HistogramWeakHypothesis predictionValues="-0.125 -0.0347 -0.0313 -0.0415 -0.0605 -0.0225 -0.0054 0.0659 0.0005 0.1299 0.0723 0.0498 0 -0.0542 -0.1187 -0.041 0.1445">
            <LRDFeature positionX="11" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7266">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.2007 -0.1621 -0.0977 -0.1089 -0.0581 -0.0347 -0.0127 -0.0396 0.0186 0.0439 0.064 0.0308 -0.0635 -0.2524 -0.29 -0.1602">
            <LRDFeature positionX="5" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7446">
        <HistogramWeakHypothesis predictionValues="-0.2378 -0.2852 -0.2666 -0.1353 -0.0449 -0.0068 0.0264 0.021 -0.0054 0.0522 0.0508 -0.0034 -0.0571 -0.1318 -0.2568 -0.2793 -0.3091">
            <LRDFeature positionX="13" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7432">
        <HistogramWeakHypothesis predictionValues="-0.0444 0.0283 0.0352 -0.0024 -0.0498 -0.1006 -0.0308 0.0044 -0.0098 0.0986 0.0718 0 -0.0757 -0.1206 -0.1162 -0.0518 -0.0361">
            <LRDFeature positionX="15" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7407">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.2744 -0.1802 -0.0566 -0.0479 -0.022 0.0928 0.0835 -0.0508 0.0244 -0.0259 -0.0981 -0.061 -0.0142 -0.0103 0.0195 0.0991">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7583">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.3057 -0.2036 -0.1558 -0.103 0.0039 0.0488 0.0635 0.021 0.0166 0.0225 0.02 -0.0259 -0.1377 -0.228 -0.2295 -0.0864">
            <LRDFeature positionX="16" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7563">
        <HistogramWeakHypothesis predictionValues="-0.0142 -0.1133 0.0298 -0.0059 0.0356 0.1284 0.0654 0.0425 0.2642 0.0396 0.0386 0.0684 -0.0063 -0.0532 0.0015 -0.0928 0.0576">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7515">
        <HistogramWeakHypothesis predictionValues="-0.0674 -0.0605 -0.1382 -0.2305 -0.1523 -0.1143 -0.0659 0.0562 0.0864 0.0259 0.0254 -0.0508 -0.0908 -0.1987 -0.2295 -0.0586 0.0015">
            <LRDFeature positionX="17" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7515">
        <HistogramWeakHypothesis predictionValues="-0.1968 -0.2959 -0.3423 -0.1147 -0.0884 -0.0708 0.0117 0.0356 -0.0991 0.0522 0.0674 0.0352 0.0146 -0.0229 -0.1177 -0.2383 -0.1958">
            <LRDFeature positionX="9" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7793">
        <HistogramWeakHypothesis predictionValues="-0.2095 -0.0444 -0.0024 0.0884 0.063 0.0161 -0.0264 -0.0771 -0.0347 -0.0698 -0.0254 0.0146 0.0518 0.0898 0.0845 0.1235 0.0039">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.772">
        <HistogramWeakHypothesis predictionValues="0.0947 -0.0059 0.064 0.0684 0.0283 -0.0132 -0.062 -0.0664 -0.1563 -0.082 -0.105 -0.0366 -0.0098 0.0215 0.0952 0.1382 0.167">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7788">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.2378 -0.1821 -0.1069 -0.0688 -0.0088 0.0659 0.0439 -0.0483 0.0635 0.0415 -0.0103 -0.0439 -0.1582 -0.2646 -0.313 -0.1851">
            <LRDFeature positionX="11" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7998">
        <HistogramWeakHypothesis predictionValues="-0.0703 0.0342 0.1147 0.0376 0.0332 -0.0322 -0.0239 -0.0425 -0.1343 -0.0601 -0.0205 0.0215 0.0938 0.2026 0.2466 0.3203 0.2026">
            <LRDFeature positionX="5" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8037">
        <HistogramWeakHypothesis predictionValues="-0.1133 -0.0195 -0.0796 -0.0801 -0.0864 -0.0996 -0.0054 0.0718 -0.0752 0.0532 0.0249 -0.0625 -0.0117 -0.042 -0.0049 0.0874 0.3267">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8096">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.1074 -0.2568 -0.2109 -0.123 -0.0234 0.0913 0.0376 -0.0718 0.0005 0.0176 -0.0112 -0.0635 -0.1079 -0.1816 -0.1572 -0.0161">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8198">
        <HistogramWeakHypothesis predictionValues="0.1123 0.0708 0.0566 -0.0229 -0.0244 -0.063 -0.0664 -0.0771 -0.0288 -0.0796 -0.061 -0.0654 -0.0132 -0.0522 0.0249 -0.0166 0.1016">
            <LRDFeature positionX="19" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8169">
        <HistogramWeakHypothesis predictionValues="0.0825 0.0747 0.0898 0.0874 0.0332 -0.0332 -0.0356 0.0044 -0.0947 -0.0264 -0.043 -0.0693 0.0757 0.1782 0.126 0.1787 0.1982">
            <LRDFeature positionX="11" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8315">
        <HistogramWeakHypothesis predictionValues="0.1338 0.1748 0.1719 0.0322 -0.0508 -0.042 -0.0962 -0.0103 -0.186 0.0098 -0.0112 0.0029 0.0127 0.0542 0.0898 0.1187 0.1006">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8276">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.1694 -0.0698 -0.0244 0.0332 0.1001 0.0479 -0.0068 0.0054 -0.0308 -0.0093 -0.0205 -0.1113 -0.1299 -0.3022 -0.2388 -0.1968">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.834">
        <HistogramWeakHypothesis predictionValues="0.0977 0.0859 0.0146 0.022 0.0381 -0.0034 -0.061 -0.0635 -0.0337 -0.0923 -0.1313 -0.0444 0.0117 0.0547 0.0684 0.1519 0.1948">
            <LRDFeature positionX="9" positionY="13" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8403">
        <HistogramWeakHypothesis predictionValues="-0.3306 -0.271 -0.1685 -0.1396 -0.0508 -0.0381 0.0088 0.0664 -0.0542 0.0566 0.0366 -0.0049 -0.1021 -0.2021 -0.2207 -0.0664 -0.0693">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8511">
        <HistogramWeakHypothesis predictionValues="0.2275 0.1172 0.0679 0.0103 -0.0078 -0.0376 -0.0845 -0.0791 -0.0464 -0.0356 -0.0391 -0.021 -0.0615 -0.002 0.0425 0.0962 0.1255">
            <LRDFeature positionX="4" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8569">
        <HistogramWeakHypothesis predictionValues="-0.1646 -0.2085 -0.166 -0.0518 -0.0186 -0.0425 0.0044 0.0278 0.1138 0.0503 0.0513 0.0337 0.0039 -0.0313 -0.0859 -0.1616 -0.2095">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8711">
        <HistogramWeakHypothesis predictionValues="0.2778 0.0815 -0.0039 -0.0488 -0.0674 -0.0176 -0.0557 -0.0205 -0.0215 -0.0205 0.0161 -0.0146 -0.0127 0.0146 0.085 0.188 0.1758">
            <LRDFeature positionX="10" positionY="7" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8628">
        <HistogramWeakHypothesis predictionValues="0.1206 0.147 0.1807 0.1421 0.0698 -0.0239 -0.0386 -0.0371 -0.104 -0.0464 -0.0151 -0.0557 0.0391 0.1274 0.1382 0.2202 0.0024">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8706">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.2412 -0.2407 -0.0669 -0.062 -0.0078 0.0439 0.0649 -0.0664 0.0205 0.0366 0.0063 -0.0645 -0.1162 -0.2251 -0.3218 -0.0742">
            <LRDFeature positionX="10" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8887">
        <HistogramWeakHypothesis predictionValues="0.1948 0.1543 0.1333 0.0874 0.042 0.0264 -0.0151 -0.0308 -0.1035 -0.0034 -0.0098 -0.0645 0.0117 0.0122 0.1411 0.2358 0.3564">
            <LRDFeature positionX="13" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8882">
        <HistogramWeakHypothesis predictionValues="0.2461 0.0273 -0.0537 -0.0313 0.019 0.0454 0.0322 0.0581 0.0083 0.0435 -0.0112 -0.0459 -0.0894 -0.2065 -0.2246 -0.3496 -0.2954">
            <LRDFeature positionX="6" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9009">
        <HistogramWeakHypothesis predictionValues="0.0645 0.0205 0.0464 -0.0239 0.0054 -0.061 -0.0322 -0.0557 0.0332 -0.0776 -0.105 -0.0576 -0.043 -0.0215 0.0635 0.0522 0.187">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.915">
        <HistogramWeakHypothesis predictionValues="0.1494 0.0166 -0.0107 -0.0132 -0.0112 -0.0688 -0.043 -0.0586 -0.083 -0.0288 -0.0532 -0.0244 -0.0059 0.0283 0.1069 0.1206 0.3833">
            <LRDFeature positionX="13" positionY="3" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9067">
        <HistogramWeakHypothesis predictionValues="-0.2393 -0.252 -0.1147 -0.0508 -0.0234 0.0342 0.0771 0.0522 -0.0044 0.0146 -0.042 0.0376 0.0229 0.0088 -0.0806 -0.1113 -0.1162">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9214">
        <HistogramWeakHypothesis predictionValues="0.1079 0.2461 0.0806 -0.0093 -0.0337 -0.0337 -0.0259 -0.0444 0.0474 0.0068 0.0059 0.0039 -0.0791 -0.0249 0.0283 0.0366 -0.0371">
            <LRDFeature positionX="3" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9336">
        <HistogramWeakHypothesis predictionValues="0.3662 0.2568 0.1699 0.1055 0.0371 -0.0552 0.0024 -0.0117 -0.1172 -0.0366 -0.0229 0.0122 -0.021 -0.022 -0.0015 0.0405 0.1709">
            <LRDFeature positionX="13" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9238">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.1953 -0.1138 -0.1006 -0.0767 -0.0366 -0.0591 -0.0352 -0.0459 0.0303 0.0449 0.0615 0.0522 -0.0762 -0.252 -0.293 -0.1782">
            <LRDFeature positionX="4" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9434">
        <HistogramWeakHypothesis predictionValues="-0.0005 0.0103 0.1475 0.0356 0.0894 0.0459 -0.0044 -0.0679 0.1719 -0.0234 0.0352 0.0947 0.1631 0.0596 0.1167 0.0464 0.0278">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9502">
        <HistogramWeakHypothesis predictionValues="0.1572 0.1924 0.1631 0.0732 0.0171 -0.0283 -0.0264 -0.0029 -0.0459 -0.0352 -0.02 -0.0737 0.0093 0.1143 0.1948 0.2051 0.1147">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9487">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.1963 -0.1499 -0.0986 -0.0244 -0.0552 -0.0063 0.0425 0.0469 0.0728 0.0835 0.0146 0.0039 -0.0151 -0.1123 -0.1646 -0.0742">
            <LRDFeature positionX="19" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9639">
        <HistogramWeakHypothesis predictionValues="-0.2666 -0.1768 0.0103 0.0073 -0.021 -0.0254 0.02 0.0449 -0.0391 0.0596 0.0674 0.021 -0.0161 -0.0659 -0.1362 -0.2798 -0.4434">
            <LRDFeature positionX="7" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9658">
        <HistogramWeakHypothesis predictionValues="0.3672 0.1831 0.0962 0.0498 0.0273 -0.0898 -0.0381 -0.0415 -0.0796 -0.0181 0.0098 -0.0303 0.0566 0.0737 0.1016 0.0996 0.1382">
            <LRDFeature positionX="5" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9619">
        <HistogramWeakHypothesis predictionValues="-0.2505 -0.144 -0.0918 -0.0317 0.0137 0.0176 0.0654 0.0137 -0.0654 -0.0288 -0.0684 -0.1084 0.0391 0.1563 0.1616 0.2231 0.0913">
            <LRDFeature positionX="11" positionY="11" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9497">
        <HistogramWeakHypothesis predictionValues="-0.1104 -0.1006 -0.1191 -0.1558 -0.1372 -0.0786 -0.0596 0.0635 0.0073 0.1055 -0.019 -0.0317 -0.0283 -0.0142 -0.002 0.022 -0.0249">
            <LRDFeature positionX="9" positionY="5" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9639">
        <HistogramWeakHypothesis predictionValues="-0.1436 -0.2163 -0.2822 -0.1724 -0.1001 0.001 0.0889 0.0259 -0.0166 -0.0249 0.0176 -0.0107 -0.1035 -0.2227 -0.2124 -0.2671 -0.0894">
            <LRDFeature positionX="9" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9653">
        <HistogramWeakHypothesis predictionValues="-0.1147 -0.144 -0.0547 0.0293 0.0757 0.082 0.0728 0.0469 -0.0098 -0.0034 -0.0244 -0.002 -0.0728 -0.0796 -0.1157 -0.0972 -0.061">
            <LRDFeature positionX="15" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9653">
        <HistogramWeakHypothesis predictionValues="-0.4038 -0.0874 -0.1265 -0.1123 -0.1221 -0.0938 -0.0156 0.0366 0.022 0.0386 0.0498 -0.0337 -0.1006 -0.1909 -0.29 -0.2905 -0.0679">
            <LRDFeature positionX="4" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9829">
        <HistogramWeakHypothesis predictionValues="0.064 0.2207 0.2051 0.2017 0.0239 -0.0825 -0.0464 -0.0107 -0.0786 -0.0303 -0.0503 -0.0146 0.0522 0.1045 0.1284 0.0879 0.0073">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9741">
        <HistogramWeakHypothesis predictionValues="0.0317 0.0371 0.0303 0.0845 0.0015 -0.0791 -0.0894 -0.0942 0.0068 -0.0649 -0.0859 -0.0693 -0.0283 0.0405 0.0835 0.0996 -0.0088">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9932">
        <HistogramWeakHypothesis predictionValues="-0.1826 -0.1138 -0.0576 -0.0317 -0.0029 0.0293 0.0313 0.0469 -0.0264 0.0361 0.0376 0.0103 -0.0342 -0.0747 -0.229 -0.3184 -0.4053">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0024">
        <HistogramWeakHypothesis predictionValues="-0.1152 -0.2964 -0.1484 -0.0942 -0.0713 -0.0757 -0.0566 -0.0327 -0.0244 0.04 0.0479 0.0444 0.0332 -0.0557 -0.1821 -0.3467 -0.1782">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0039">
        <HistogramWeakHypothesis predictionValues="-0.1079 -0.04 -0.0728 -0.0229 -0.0103 -0.0063 -0.0034 0.0425 0.043 0.0879 0.0737 0.0801 0.0796 0.0288 0.0049 0.0078 -0.166">
            <LRDFeature positionX="14" positionY="15" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9966">
        <HistogramWeakHypothesis predictionValues="0.0054 0.1841 0.0122 -0.0332 -0.0811 -0.0996 -0.0083 0.0503 0.0498 0.1221 0.0522 0.0024 -0.0361 -0.0957 -0.0591 0.0249 0.1006">
            <LRDFeature positionX="7" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0132">
        <HistogramWeakHypothesis predictionValues="-0.1655 -0.1196 -0.02 -0.042 -0.002 0.0947 0.0093 0.0181 0.334 0.0693 0.1587 0.2227 0.1357 0.1479 0.1987 0.0898 -0.0166">
            <LRDFeature positionX="7" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0142">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.3354 -0.1763 -0.147 -0.0601 -0.0186 0.0562 0.0664 -0.0112 0.0776 0.0215 -0.0596 -0.0674 -0.0581 -0.1426 -0.1685 -0.002">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0107">
        <HistogramWeakHypothesis predictionValues="-0.1782 -0.1367 -0.1333 -0.0498 -0.0474 -0.0073 0.0034 0.0806 0.0649 0.0933 0.0435 0.0142 -0.0024 -0.0889 -0.1274 -0.1865 -0.1489">
            <LRDFeature positionX="7" positionY="3" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0161">
        <HistogramWeakHypothesis predictionValues="0.062 0.0835 0.0723 0.0801 0.061 0.0317 -0.0234 0.002 -0.0059 -0.0112 -0.1021 -0.0664 -0.0713 -0.043 0.0693 0.2148 0.0537">
            <LRDFeature positionX="8" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0283">
        <HistogramWeakHypothesis predictionValues="0.2246 -0.0522 0.0371 0.021 0.0132 -0.0059 -0.064 -0.0239 -0.1216 -0.0547 -0.0786 -0.0308 0.0317 0.0869 0.1206 0.2129 0.2529">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0244">
        <HistogramWeakHypothesis predictionValues="0.123 0.1597 0.1191 0.0596 0.0508 0.0522 -0.0356 -0.0708 0.1836 -0.0098 0.0786 0.1689 0.1514 0.1455 0.0303 0.084 -0.0132">
            <LRDFeature positionX="13" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0205">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.1265 -0.0205 0.083 0.082 0.0825 -0.0308 -0.0596 0.0029 -0.0513 -0.0181 0.0903 0.0498 0 -0.0947 -0.2144 -0.2446">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0205">
        <HistogramWeakHypothesis predictionValues="0.0767 -0.0923 -0.1777 -0.168 -0.0986 -0.0776 -0.0156 0.0259 -0.0195 0.0283 0.0562 0.0537 0.043 0.0098 0.0039 -0.0737 -0.2344">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0474">
        <HistogramWeakHypothesis predictionValues="0.1338 0.189 0.1758 0.1069 0.0034 -0.0474 -0.0347 -0.0186 -0.0679 -0.0103 -0.0352 -0.0366 0.0361 0.1113 0.1777 0.1924 0.1021">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0449">
        <HistogramWeakHypothesis predictionValues="0.1235 0.0176 0.0073 -0.0366 0.0283 -0.021 -0.0474 -0.0898 0.0679 -0.1069 -0.0786 -0.0547 -0.0444 -0.0527 -0.0161 -0.0229 0.1162">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0493">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.0415 -0.0747 -0.0615 -0.0391 0.0498 -0.0029 0.0684 0.0366 0.1128 0.0693 0.0415 -0.0063 -0.0889 -0.1333 -0.0586 -0.0239">
            <LRDFeature positionX="11" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0493">
        <HistogramWeakHypothesis predictionValues="0.0728 0.0278 -0.0083 0.0376 0.0776 0.0894 0.0469 -0.0171 -0.0513 -0.0488 -0.0894 -0.0854 -0.0693 -0.0527 0.0166 0.0874 0.0894">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0708">
        <HistogramWeakHypothesis predictionValues="-0.3774 -0.0708 -0.0396 0.0146 0.0747 0.0337 -0.0034 -0.0586 -0.002 0.0361 -0.0073 -0.0127 0.0132 0.0337 0.0479 0.0049 -0.0088">
            <LRDFeature positionX="7" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.083">
        <HistogramWeakHypothesis predictionValues="0.2134 0.2153 0.1567 0.0884 -0.0361 -0.0396 0.0522 -0.0215 -0.1216 -0.0566 -0.0137 0.0234 0.0718 0.1367 0.1602 0.3042 0.2544">
            <LRDFeature positionX="3" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0879">
        <HistogramWeakHypothesis predictionValues="0.0605 0.1758 0.167 0.0874 0.0127 -0.0127 -0.0103 -0.0171 -0.1274 -0.0151 -0.0234 -0.0122 0.0762 0.1084 0.1768 0.2632 0.3438">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.085">
        <HistogramWeakHypothesis predictionValues="-0.1992 -0.1519 -0.0723 -0.0029 0.0308 0.0259 0.0425 0.0396 -0.0415 0.0234 0.0479 0.022 -0.04 -0.1318 -0.1631 -0.2988 -0.354">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0825">
        <HistogramWeakHypothesis predictionValues="-0.0391 -0.1206 -0.2256 -0.1274 -0.1118 -0.0093 0.0767 0.0537 -0.0791 0.0054 0.0137 -0.0146 -0.0698 -0.1147 -0.1426 -0.1123 -0.0532">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1084">
        <HistogramWeakHypothesis predictionValues="0.1895 0.1934 0.1768 0.1113 0.0225 -0.0317 -0.0234 -0.0449 -0.0254 -0.0171 -0.0234 -0.0693 0.0454 0.1094 0.0908 0.146 0.2007">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1284">
        <HistogramWeakHypothesis predictionValues="-0.2344 -0.2764 -0.2026 -0.0825 -0.0234 0.0459 0.0483 0.0225 0.0195 -0.0039 0.0195 -0.0332 -0.1089 -0.2002 -0.291 -0.1846 -0.1489">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1187">
        <HistogramWeakHypothesis predictionValues="-0.0513 0.0337 0.0806 0.0171 0.0127 -0.0278 -0.0073 -0.1084 0.0215 -0.1416 -0.0806 -0.0654 -0.0703 -0.0303 0.0806 0.0791 -0.0146">
            <LRDFeature positionX="20" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1284">
        <HistogramWeakHypothesis predictionValues="0.2974 0.249 0.1631 0.0737 0.0068 -0.0469 -0.0405 -0.0503 -0.1377 -0.0278 0.019 0.0664 0.1191 0.0859 0.085 0.0298 0.0469">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1313">
        <HistogramWeakHypothesis predictionValues="0.166 0.1484 0.1465 0.0923 0.0078 -0.0962 -0.0518 -0.0508 -0.0527 -0.0513 0.0073 0.0015 0.0503 0.0918 0.0923 0.1563 0.0859">
            <LRDFeature positionX="5" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1343">
        <HistogramWeakHypothesis predictionValues="-0.0864 -0.271 -0.1309 -0.0518 -0.0083 0.0127 0.063 0.0576 -0.0586 0.0137 0.0146 -0.0332 -0.0571 -0.1318 -0.2593 -0.313 -0.2246">
            <LRDFeature positionX="12" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.147">
        <HistogramWeakHypothesis predictionValues="-0.2603 -0.2212 -0.186 -0.1489 -0.1104 -0.0635 0.0088 0.0703 0.0225 0.0356 -0.0156 -0.0938 -0.0391 -0.0146 0.084 0.1865 0.0952">
            <LRDFeature positionX="5" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1631">
        <HistogramWeakHypothesis predictionValues="-0.0298 -0.0361 0.0063 -0.0288 0.0498 0.0439 0.0781 0.0293 0.0103 0.02 -0.0229 0.021 -0.0669 -0.1729 -0.2051 -0.4521 -0.269">
            <LRDFeature positionX="5" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1406">
        <HistogramWeakHypothesis predictionValues="-0.1357 -0.1357 -0.1313 -0.0845 -0.0347 -0.0488 -0.0024 0.0293 0.0605 0.085 0.0542 0.0249 0.0337 -0.0708 -0.0762 -0.1719 -0.2173">
            <LRDFeature positionX="1" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1514">
        <HistogramWeakHypothesis predictionValues="0.0488 0.0938 0.2046 0.0732 0.166 0.1509 0.04 -0.0044 0.0718 -0.0649 0.0088 0.0806 0.1118 0.1099 0.1318 0.2402 -0.0015">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1665">
        <HistogramWeakHypothesis predictionValues="0.0229 0.1001 0.0347 0.0117 0.0239 -0.0322 -0.0425 -0.001 -0.1865 0.0098 0.0195 -0.0083 0.0059 0.085 0.2266 0.335 0.4282">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1748">
        <HistogramWeakHypothesis predictionValues="-0.2412 -0.1016 -0.0752 -0.0571 -0.0137 -0.0645 0.0029 0.0576 0.0562 0.1001 0.0693 -0.0361 -0.021 -0.0444 -0.041 -0.1016 -0.2568">
            <LRDFeature positionX="21" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1763">
        <HistogramWeakHypothesis predictionValues="0.1816 0.1201 0.0439 0.0313 0.0122 0.0098 -0.001 0.0146 -0.0581 -0.0654 -0.1143 -0.0781 -0.0674 0.0005 0.064 0.0991 0.0332">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1899">
        <HistogramWeakHypothesis predictionValues="-0.229 -0.2993 -0.1777 -0.1372 -0.0952 -0.0288 0.0171 0.0127 0.0513 0.0288 0.0479 0.0088 -0.0586 -0.1191 -0.2563 -0.2632 -0.1929">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1606">
        <HistogramWeakHypothesis predictionValues="-0.2124 -0.0122 -0.0078 0.0332 0.0229 0.0337 0.0459 0.0391 0.0449 0.0688 0.0327 -0.0068 -0.0747 -0.1426 -0.1528 -0.231 -0.1484">
            <LRDFeature positionX="10" positionY="3" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1846">
        <HistogramWeakHypothesis predictionValues="-0.0264 0.0757 0.167 0.1479 0.084 -0.0308 -0.0142 -0.0156 -0.0898 -0.0391 -0.0576 -0.042 0.0537 0.1211 0.0742 0.0737 -0.0112">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1992">
        <HistogramWeakHypothesis predictionValues="-0.1714 -0.0947 -0.1753 -0.1357 -0.0679 -0.0366 0.0273 0.021 0.0093 0.061 0.0337 0.0024 -0.0786 -0.1377 -0.1885 -0.2646 -0.1465">
            <LRDFeature positionX="5" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1968">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.1245 -0.1836 -0.1724 -0.1099 -0.084 -0.0068 0.0361 0.0381 0.0449 0.0425 -0.0396 -0.1069 -0.1782 -0.23 -0.208 -0.1016">
            <LRDFeature positionX="14" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2153">
        <HistogramWeakHypothesis predictionValues="0.0996 0.0518 -0.0234 -0.0137 -0.0454 -0.0195 0.0562 -0.0396 0.0107 -0.0059 0.0791 -0.0093 -0.0347 -0.147 -0.2085 -0.1519 -0.0347">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2202">
        <HistogramWeakHypothesis predictionValues="0.1826 0.0986 0.0869 -0.0146 0.0308 -0.0376 -0.0664 -0.0366 -0.1299 -0.0103 -0.082 -0.0488 0.0098 -0.0137 0.0469 0.0811 0.1455">
            <LRDFeature positionX="11" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2104">
        <HistogramWeakHypothesis predictionValues="-0.1743 -0.0361 0.0083 0.0288 0.0049 0.0264 0.0181 -0.0161 -0.0283 0.0039 0.019 0.0293 0.0396 0.0703 0.0342 0.0073 -0.1943">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2231">
        <HistogramWeakHypothesis predictionValues="-0.1196 0.0659 0.0737 0.04 0.0469 0.0156 -0.0054 -0.0039 -0.0508 -0.0313 -0.0288 -0.085 -0.0371 -0.0005 0.001 -0.0947 -0.2881">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2402">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.146 -0.1045 -0.1157 -0.0352 0.0005 0.0264 0.0513 0.1187 0.0342 0.0518 -0.001 0.0078 -0.0557 -0.1309 -0.1616 -0.1982">
            <LRDFeature positionX="5" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2446">
        <HistogramWeakHypothesis predictionValues="0.2729 0.0723 -0.0195 -0.0625 -0.0298 -0.0435 -0.0186 -0.0303 -0.042 -0.0249 -0.0229 -0.0107 -0.0029 0.0806 0.0908 0.1626 0.165">
            <LRDFeature positionX="8" positionY="7" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2383">
        <HistogramWeakHypothesis predictionValues="0.1514 0.1494 0.0586 -0.0205 -0.0352 -0.0625 -0.0317 -0.0293 -0.0898 -0.0391 -0.0498 0.0254 0.0142 0.1094 0.1333 0.1255 0.1416">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2363">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.1299 -0.1685 -0.166 -0.0684 -0.0361 -0.0513 -0.019 -0.0415 0.0283 0.0479 0.0562 0.0386 -0.0669 -0.2827 -0.2822 -0.2349">
            <LRDFeature positionX="17" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2559">
        <HistogramWeakHypothesis predictionValues="0.1973 0.1934 0.1636 0.1152 0.0303 -0.0356 -0.0322 -0.0273 -0.0654 -0.0483 -0.0308 -0.0205 0.0674 0.1099 0.0811 0.0933 0.0454">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2402">
        <HistogramWeakHypothesis predictionValues="-0.2334 -0.0146 0.0093 0.0605 0.0508 0.0186 0.022 0.0127 -0.0566 -0.0234 -0.0518 -0.0718 -0.1011 -0.0762 -0.0898 -0.1201 -0.292">
            <LRDFeature positionX="5" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2563">
        <HistogramWeakHypothesis predictionValues="0.0889 0.0313 0.0605 0.0264 0.0093 -0.0103 -0.0703 -0.0845 -0.0972 -0.0947 -0.0732 -0.021 -0.0049 0.0493 0.0723 0.0513 0.0918">
            <LRDFeature positionX="21" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2676">
        <HistogramWeakHypothesis predictionValues="-0.1338 0.0151 0.0547 0.0845 0.0405 -0.0044 0.0122 -0.0171 -0.0547 -0.0347 -0.0156 -0.0513 -0.0239 -0.0488 -0.019 -0.0918 -0.2778">
            <LRDFeature positionX="13" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2871">
        <HistogramWeakHypothesis predictionValues="0.1924 -0.0298 -0.0464 -0.0435 -0.0366 -0.019 0.001 0.0186 -0.0317 -0.0137 0.0132 0.0483 0.0405 0.1074 0.0693 0.1753 -0.0537">
            <LRDFeature positionX="2" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2817">
        <HistogramWeakHypothesis predictionValues="0.1831 0.1006 0.0576 0.0278 0.0635 0.002 -0.0435 -0.0371 -0.0088 -0.0527 -0.083 -0.0386 -0.0342 -0.0483 -0.0464 0.0527 0.1235">
            <LRDFeature positionX="13" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2896">
        <HistogramWeakHypothesis predictionValues="0.0635 0.1899 0.2241 0.064 -0.0981 -0.0474 -0.0342 0.0181 -0.0303 0.0029 -0.0142 -0.0166 -0.0249 0.0132 0.0635 0.041 0.0483">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.291">
        <HistogramWeakHypothesis predictionValues="-0.1714 -0.124 -0.1016 -0.0713 -0.0366 0.0151 0 0.0601 0.0317 0.0933 0.0425 0.0049 -0.0308 -0.0405 -0.0972 -0.1963 -0.2476">
            <LRDFeature positionX="14" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3115">
        <HistogramWeakHypothesis predictionValues="-0.2593 -0.2314 -0.0762 -0.0278 0.0093 -0.0039 0.019 -0.0249 0.2485 0.0303 -0.0469 -0.0703 -0.0542 -0.2129 -0.0635 -0.0532 -0.1348">
            <LRDFeature positionX="7" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3228">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.2686 -0.2065 -0.1382 -0.0449 0.0088 0.0674 0.0371 -0.0093 -0.0029 0.001 -0.0464 -0.042 -0.0879 -0.1914 -0.0513 -0.2061">
            <LRDFeature positionX="9" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3135">
        <HistogramWeakHypothesis predictionValues="-0.23 -0.208 -0.2319 -0.124 -0.063 -0.0293 0.0132 0.0171 0.0327 -0.0005 0.0518 0.0371 -0.0308 -0.1167 -0.2402 -0.1841 -0.167">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3335">
        <HistogramWeakHypothesis predictionValues="0.022 0.041 0.0527 0.0459 0 -0.0513 -0.0605 -0.0244 -0.0635 0.0034 -0.0259 -0.0464 0.04 0.1279 0.1265 0.1577 0.1543">
            <LRDFeature positionX="13" positionY="13" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3237">
        <HistogramWeakHypothesis predictionValues="-0.21 -0.167 -0.0762 -0.042 -0.0293 -0.0195 0.0137 0.0435 -0.0015 0.063 0.0854 0.0371 -0.0356 -0.0586 -0.0801 -0.1128 -0.2266">
            <LRDFeature positionX="14" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3311">
        <HistogramWeakHypothesis predictionValues="0.0381 0.0986 0.0181 -0.0034 -0.0332 -0.1001 -0.0791 -0.0996 0.0161 -0.0645 -0.0522 -0.0239 0.0015 0.0688 0.0469 0.0991 0.2173">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3306">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.0142 0.1265 0.0874 0.0283 -0.0132 -0.0049 -0.0313 -0.0488 -0.0674 -0.0615 -0.0322 0.0977 0.1494 0.1089 0.0903 0.0898">
            <LRDFeature positionX="11" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3315">
        <HistogramWeakHypothesis predictionValues="-0.085 -0.2158 -0.1357 -0.0811 -0.0088 0.0522 0.0649 0 -0.0146 -0.0054 0.0171 0 -0.1626 -0.1499 -0.1772 -0.1826 -0.1436">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3394">
        <HistogramWeakHypothesis predictionValues="0.021 -0.125 -0.082 -0.0508 -0.1021 -0.0352 0.0352 -0.0688 0.0288 -0.0913 0.0757 0.0503 0.0352 -0.0068 -0.0298 -0.0259 -0.0698">
            <LRDFeature positionX="18" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3535">
        <HistogramWeakHypothesis predictionValues="-0.1704 -0.0703 -0.0151 -0.0483 0.0283 0.0142 -0.0239 0.0088 0.0557 0.0571 0.0332 -0.0425 -0.0771 -0.2129 -0.2368 -0.1709 -0.0923">
            <LRDFeature positionX="3" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3711">
        <HistogramWeakHypothesis predictionValues="0.0396 0.0308 0.0684 0.0732 0.0874 0.0195 0.0278 0.0029 0.1978 -0.0488 -0.0288 -0.0103 0.0728 -0.0044 0.063 0.125 0.0332">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3496">
        <HistogramWeakHypothesis predictionValues="-0.2861 -0.0977 -0.0605 -0.0532 0.0254 0.083 0.0215 0.0474 -0.0181 0.022 0.0073 -0.0088 -0.0659 -0.1528 -0.2056 -0.1924 -0.1758">
            <LRDFeature positionX="7" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3657">
        <HistogramWeakHypothesis predictionValues="0.0776 0.0952 0.0981 0.0732 0.0522 -0.0693 -0.0303 -0.0142 -0.1221 -0.0142 -0.0293 -0.0137 0.0347 0.1313 0.2246 0.3032 0.1787">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.377">
        <HistogramWeakHypothesis predictionValues="-0.2817 -0.2124 -0.1328 -0.168 -0.0371 -0.0044 -0.0146 -0.0073 -0.0229 -0.0059 0.0444 0.0444 0.0356 0.0024 -0.0454 -0.0308 0.1187">
            <LRDFeature positionX="7" positionY="10" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3784">
        <HistogramWeakHypothesis predictionValues="-0.125 -0.063 -0.0352 -0.002 -0.0205 -0.0142 0.0303 0.0137 0.0557 0.0581 0.0674 -0.0107 -0.0049 -0.0688 -0.1807 -0.2886 -0.2734">
            <LRDFeature positionX="19" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3862">
        <HistogramWeakHypothesis predictionValues="0.3569 0.1689 0.0654 0.0527 0.0244 0.0254 0.0107 -0.064 -0.0703 -0.0234 -0.0464 -0.021 -0.021 0.0283 0.0073 0.0635 -0.0103">
            <LRDFeature positionX="0" positionY="11" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3867">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.0498 -0.1089 -0.1973 -0.1309 -0.1489 -0.062 -0.0166 0.0459 0.0454 0.0308 0.0054 -0.0293 -0.1768 -0.1729 -0.1523 -0.0835">
            <LRDFeature positionX="16" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3945">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0503 -0.1665 -0.1719 -0.1792 -0.1021 -0.0127 0.0356 0.0728 0.0347 0.0181 -0.0415 -0.082 -0.166 -0.2295 -0.0762 -0.1279">
            <LRDFeature positionX="3" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4136">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.1743 -0.2495 -0.1899 -0.1108 -0.0283 -0.0073 0.0674 -0.02 0.0552 0.0361 0.0088 -0.0396 -0.1289 -0.1934 -0.0762 -0.0244">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4131">
        <HistogramWeakHypothesis predictionValues="0.0327 0.0439 0.1143 0.1816 0.0664 -0.0396 -0.0273 -0.0405 -0.1782 -0.0225 -0.0166 0.0259 0.0938 0.0449 -0.0205 -0.1987 -0.1406">
            <LRDFeature positionX="13" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.418">
        <HistogramWeakHypothesis predictionValues="0.1011 0.0278 0.0435 0.0454 0.0532 -0.0269 -0.0513 -0.1309 -0.0684 -0.125 -0.019 -0.0239 0.0161 0.0542 0.0752 0.0781 0.042">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4141">
        <HistogramWeakHypothesis predictionValues="0.0376 0.1938 0.1372 0.1377 0.0708 0.0083 -0.0103 -0.0474 -0.0586 -0.0444 -0.0332 -0.0645 0.0361 0.0752 0.1255 0.1416 0.0649">
            <LRDFeature positionX="12" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4282">
        <HistogramWeakHypothesis predictionValues="0.0522 0.1855 0.0718 0.063 0.061 0.022 0.0181 0.0015 -0.1055 -0.0366 -0.0391 -0.0649 -0.0044 0.0352 0.0771 0.1665 0.2378">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4282">
        <HistogramWeakHypothesis predictionValues="-0.0308 0.019 0.0986 0.1099 0.0459 -0.0361 -0.041 -0.0181 -0.0933 -0.0024 -0.0449 -0.0518 0.0049 0.0439 0.144 0.2119 0.0605">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4297">
        <HistogramWeakHypothesis predictionValues="-0.1846 -0.1309 -0.0859 -0.0825 0.0039 0.0386 0.0518 0.061 0.04 0.0952 0.082 0.0435 0.0249 -0.0234 -0.0371 -0.0645 -0.0327">
            <LRDFeature positionX="10" positionY="13" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4287">
        <HistogramWeakHypothesis predictionValues="-0.019 0.0771 0.106 0.061 0.0322 0.1143 0.0347 0.0127 0.3872 -0.0264 -0.0039 0.0396 0.0264 -0.0205 -0.0151 -0.0679 -0.1533">
            <LRDFeature positionX="5" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4448">
        <HistogramWeakHypothesis predictionValues="-0.1226 -0.1411 -0.1011 -0.0283 0.0347 0.0688 0.0425 0.0396 -0.0161 -0.019 -0.0083 0.0117 0.0249 0.0352 -0.0063 -0.1597 -0.4824">
            <LRDFeature positionX="2" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4512">
        <HistogramWeakHypothesis predictionValues="0.1016 0.1519 0.1157 0.1421 0.0991 -0.0024 -0.0029 -0.0439 -0.083 -0.0503 -0.0713 -0.0293 0.0762 0.0957 0.1182 0.1499 -0.144">
            <LRDFeature positionX="10" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.436">
        <HistogramWeakHypothesis predictionValues="-0.123 -0.1274 -0.0439 0.0244 0.0513 0.085 0.0894 0.04 0.0366 0.0088 -0.0103 -0.0254 -0.062 -0.0645 -0.1235 -0.1147 -0.1816">
            <LRDFeature positionX="0" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4502">
        <HistogramWeakHypothesis predictionValues="0.1377 0.1748 0.1777 0.0317 0.0293 0.0005 -0.0244 -0.0522 -0.0679 -0.0679 -0.0732 -0.0537 -0.0415 0.0044 0.0557 0.0635 0.1011">
            <LRDFeature positionX="4" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4551">
        <HistogramWeakHypothesis predictionValues="0.1387 0.1665 0.1597 0.0649 0.0479 0.0264 -0.062 -0.0952 -0.0112 -0.0967 -0.0601 -0.0562 -0.0151 0.0342 0.062 0.0757 0.0151">
            <LRDFeature positionX="9" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4492">
        <HistogramWeakHypothesis predictionValues="-0.2114 0.0044 0.0366 0.0898 0.0874 0.0151 -0.0459 -0.083 -0.0547 -0.0503 -0.0083 0.0293 -0.0054 0.0166 -0.0127 0.0605 0.0244">
            <LRDFeature positionX="8" positionY="1" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.459">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.0757 -0.0522 -0.0396 -0.0288 0.0259 0.1064 0.0693 0.2407 0.0317 0.0454 -0.0142 -0.0356 -0.021 0.0269 0.0591 0.1143">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4604">
        <HistogramWeakHypothesis predictionValues="-0.3511 -0.3281 -0.0645 -0.0391 0.0103 0.0439 -0.0151 0.0044 -0.0073 0.083 -0.0005 -0.0171 -0.084 -0.0708 -0.1724 -0.1606 -0.1768">
            <LRDFeature positionX="4" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4834">
        <HistogramWeakHypothesis predictionValues="0.2148 0.0737 0.0122 -0.0093 -0.0132 -0.0557 -0.0596 -0.0571 -0.0278 -0.0552 -0.0039 0.0093 0.0474 0.0688 0.1084 0.1406 0.2217">
            <LRDFeature positionX="5" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4834">
        <HistogramWeakHypothesis predictionValues="0.1558 0.2261 0.1665 0.0669 0.0288 -0.0337 0.02 -0.0215 -0.0562 -0.0308 -0.0483 -0.0308 0.0317 0.0991 0.1563 0.1245 0.2915">
            <LRDFeature positionX="3" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4697">
        <HistogramWeakHypothesis predictionValues="0.0903 0.1396 0.1191 0.0562 0.0225 -0.0713 -0.0913 -0.0977 0.0532 -0.0552 -0.0039 0.0225 0.0596 0.0293 0.022 0.0298 -0.0146">
            <LRDFeature positionX="0" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.481">
        <HistogramWeakHypothesis predictionValues="-0.0244 0.0107 0.1426 0.1309 0.0933 0.0249 -0.0522 -0.0352 -0.1089 -0.0547 -0.02 0.0298 0.0146 0.0532 0.0708 -0.0601 -0.0454">
            <LRDFeature positionX="16" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.48">
        <HistogramWeakHypothesis predictionValues="-0.2393 -0.1377 -0.105 -0.1128 -0.0459 -0.0786 0.0371 0.0762 -0.0405 0.0288 0.002 -0.0127 -0.0562 -0.0625 -0.0542 -0.1768 -0.0352">
            <LRDFeature positionX="11" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5005">
        <HistogramWeakHypothesis predictionValues="0.0449 0.0146 0.0474 0.0566 0.0054 -0.0547 -0.0742 -0.0781 -0.0728 -0.0566 -0.0869 -0.0176 -0.0059 0.0708 0.0322 0.0845 0.0757">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5">
        <HistogramWeakHypothesis predictionValues="0.0459 0.0469 -0.0288 -0.0205 -0.0322 -0.0337 -0.0249 0.0796 0.0249 0.0938 0.0249 0.002 -0.0757 -0.1177 -0.1812 -0.146 -0.0044">
            <LRDFeature positionX="6" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4736">
        <HistogramWeakHypothesis predictionValues="-0.1294 -0.0728 -0.1035 -0.0791 -0.0825 -0.063 -0.0571 -0.0088 0.0698 0.0356 0.0371 0.0322 -0.0903 -0.1528 -0.2188 -0.2515 -0.2026">
            <LRDFeature positionX="3" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5073">
        <HistogramWeakHypothesis predictionValues="0.106 0.1748 0.0806 0.0322 0.0127 -0.0439 0.0308 0.001 -0.0771 -0.0376 -0.0513 -0.0386 0.0273 0.1099 0.188 0.228 0.3472">
            <LRDFeature positionX="3" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5049">
        <HistogramWeakHypothesis predictionValues="-0.1987 -0.0908 -0.1021 -0.0684 -0.0933 -0.0132 0.0288 0.0215 0.0229 0.0562 0.0396 0.0264 0.0469 0.0488 0.0327 0.0308 -0.0991">
            <LRDFeature positionX="6" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5215">
        <HistogramWeakHypothesis predictionValues="0.0381 -0.0386 -0.0732 -0.04 0.0029 0.0713 0.0835 0.0596 0.21 0.0532 0.0669 0.041 0.0181 0.0171 -0.0273 0.0054 0.0962">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5239">
        <HistogramWeakHypothesis predictionValues="0.0913 0.0757 0.0649 0.0493 0.0361 -0.0571 -0.0054 0.0151 -0.0479 -0.0464 -0.063 -0.0054 0.0654 0.1621 0.2056 0.3306 0.2583">
            <LRDFeature positionX="17" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5342">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0933 0.0776 -0.0503 -0.0669 -0.0327 -0.0801 -0.1113 0.0073 -0.0884 -0.0166 -0.0005 0.0205 0.0347 0.0259 -0.021 -0.1582">
            <LRDFeature positionX="1" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5317">
        <HistogramWeakHypothesis predictionValues="-0.1548 -0.0889 -0.0259 -0.0342 -0.0259 0.0029 0.0396 0.0127 0.0376 0.061 0.0845 0.0488 -0.001 0.0376 -0.0303 -0.0381 -0.2959">
            <LRDFeature positionX="5" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5381">
        <HistogramWeakHypothesis predictionValues="0.2007 0.1255 0.0605 0.0068 -0.0088 -0.0342 -0.0469 -0.0562 -0.0132 -0.0449 -0.0576 -0.0273 -0.0396 0.0117 0.0518 0.0718 0.1572">
            <LRDFeature positionX="13" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5371">
        <HistogramWeakHypothesis predictionValues="0.1763 0.0259 -0.0317 -0.0513 -0.0342 -0.0024 -0.0098 0.0703 0.0869 0.0532 -0.0127 -0.0156 0.063 -0.0435 -0.0991 -0.0576 -0.126">
            <LRDFeature positionX="15" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5493">
        <HistogramWeakHypothesis predictionValues="0.0562 0.1401 0.1763 0.1138 0.0645 -0.0176 -0.0146 -0.022 -0.0552 0.0044 -0.0225 -0.0605 -0.0322 0.0679 0.1235 0.1558 0.0894">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5435">
        <HistogramWeakHypothesis predictionValues="-0.1367 -0.1812 -0.1733 -0.0674 -0.0474 0.0146 0.0444 0.041 0.0439 0.0054 -0.0054 -0.0391 -0.1201 -0.1255 -0.3413 -0.1904 -0.1563">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5527">
        <HistogramWeakHypothesis predictionValues="-0.0718 -0.021 0.0425 0.0938 0.0566 0.0376 -0.0337 -0.0532 -0.0659 -0.0825 -0.064 0.0225 0.0752 0.1152 0.0947 0.0669 -0.0342">
            <LRDFeature positionX="12" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5371">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.125 -0.1436 -0.1558 -0.0796 -0.0278 0.0449 0.042 -0.0254 0.0327 0.0337 0.0122 -0.062 -0.1602 -0.2251 -0.3076 -0.1396">
            <LRDFeature positionX="15" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5537">
        <HistogramWeakHypothesis predictionValues="-0.2217 -0.1973 -0.1821 -0.105 0.0127 0.0156 -0.001 -0.0215 0.1001 -0.0181 -0.0024 0.0166 0.0571 0.0083 -0.0366 -0.0425 -0.0161">
            <LRDFeature positionX="21" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5747">
        <HistogramWeakHypothesis predictionValues="-0.1763 -0.1455 -0.1709 -0.0884 -0.0464 0.0073 0.0181 0.0269 -0.0806 0.0269 0.0337 0.0234 -0.0117 -0.1426 -0.1592 -0.2646 -0.356">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5918">
        <HistogramWeakHypothesis predictionValues="0.2598 0.2012 0.124 0.0713 0.0513 -0.0337 0.0127 -0.0127 -0.0928 -0.0049 -0.0479 -0.0352 -0.0054 0.123 0.1875 0.272 0.1987">
            <LRDFeature positionX="5" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.585">
        <HistogramWeakHypothesis predictionValues="-0.0576 0.0942 -0.0244 0.0034 -0.0552 -0.0376 -0.0181 -0.0498 0.0166 -0.1143 -0.019 -0.0215 -0.0127 -0.0186 0.0317 0.1372 0.0923">
            <LRDFeature positionX="18" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5947">
        <HistogramWeakHypothesis predictionValues="0.2695 0.1733 0.0752 0.0078 -0.0669 -0.0356 -0.0273 0.0391 -0.0107 -0.022 -0.0464 -0.0537 -0.0469 -0.0093 0.0313 0.0728 0.1084">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5889">
        <HistogramWeakHypothesis predictionValues="0.0439 0.1104 0.1113 0.0635 0.02 0.0039 -0.0508 -0.0493 -0.0771 -0.0723 -0.0723 -0.0537 -0.0537 -0.0073 0.0483 0.0532 0.0327">
            <LRDFeature positionX="1" positionY="0" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.603">
        <HistogramWeakHypothesis predictionValues="-0.1611 -0.1279 -0.0796 -0.0913 -0.0186 -0.0088 0.0156 0.0151 -0.0044 0.0537 0.0664 0.0142 0.0049 -0.0435 -0.0679 -0.1445 -0.3125">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6099">
        <HistogramWeakHypothesis predictionValues="-0.0469 -0.0874 -0.0928 -0.127 -0.0742 -0.0757 0.0005 0.0132 0.0532 0.0518 0.0542 -0.0244 -0.0508 -0.1543 -0.1831 -0.207 -0.2842">
            <LRDFeature positionX="16" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6123">
        <HistogramWeakHypothesis predictionValues="-0.084 0.0923 0.0928 -0.0049 -0.0347 -0.0479 -0.0645 -0.0166 -0.0093 0.0103 0.0576 0.0806 0.0635 -0.0098 -0.0996 -0.1558 -0.1313">
            <LRDFeature positionX="9" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6221">
        <HistogramWeakHypothesis predictionValues="0.3687 0.2007 0.0986 0.0752 0.001 -0.0293 -0.0557 -0.0337 -0.0269 0.0049 0.0171 -0.0313 -0.0225 0.0083 0.0317 0.1919 0.2681">
            <LRDFeature positionX="4" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.624">
        <HistogramWeakHypothesis predictionValues="0.1563 0.2046 0.2202 0.2236 0.0996 0.0469 -0.0122 -0.0313 0.1357 -0.0645 -0.0313 -0.0464 -0.0186 0.0161 0.0278 0.0703 0.0132">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6235">
        <HistogramWeakHypothesis predictionValues="-0.022 -0.082 -0.0181 -0.0723 -0.1357 -0.0513 0 0.0605 0.0244 0.064 -0.002 -0.0356 -0.062 -0.0444 -0.1392 -0.1392 -0.29">
            <LRDFeature positionX="4" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6357">
        <HistogramWeakHypothesis predictionValues="0.1719 0.0815 0.0659 0.041 -0.02 -0.0215 -0.0112 -0.0073 -0.0459 -0.0298 0.0181 -0.0317 -0.0098 0.0356 0.1533 0.2769 0.3071">
            <LRDFeature positionX="3" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6226">
        <HistogramWeakHypothesis predictionValues="-0.2139 -0.126 -0.1489 -0.0566 -0.02 -0.0054 -0.0059 0.0562 0.0146 0.0005 0.0576 0.0317 0.042 -0.0884 -0.1587 -0.1372 -0.1558">
            <LRDFeature positionX="17" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6523">
        <HistogramWeakHypothesis predictionValues="0.0474 -0.0034 0.0063 -0.0293 -0.0269 -0.0313 -0.0288 0.021 -0.1396 0.0269 -0.021 -0.0439 -0.0137 0.0449 0.126 0.1821 0.2573">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.626">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.123 -0.1069 -0.1191 -0.0747 -0.0015 0.0508 0.084 0.0269 0.0928 0.0322 0.0132 0.0088 -0.0107 -0.0361 -0.084 -0.126">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6455">
        <HistogramWeakHypothesis predictionValues="0.2153 0.125 0.043 -0.0117 0.0298 0.0034 -0.0479 -0.0771 -0.0845 -0.0757 -0.0601 0.0327 0.0098 -0.0005 0.0107 0.0049 0.0957">
            <LRDFeature positionX="2" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6392">
        <HistogramWeakHypothesis predictionValues="0.0371 -0.0542 -0.0679 -0.0776 -0.0425 -0.0557 -0.0239 0.0605 0.0728 0.0527 0.0464 0.0576 -0.0356 -0.1021 -0.0679 -0.0352 -0.0908">
            <LRDFeature positionX="18" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6558">
        <HistogramWeakHypothesis predictionValues="0.0815 0.0742 0.1172 0.084 0.0903 0.0156 0.0283 -0.0073 -0.0044 -0.0352 -0.0347 -0.0415 -0.0068 0.0464 0.1265 0.2144 0.1934">
            <LRDFeature positionX="6" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6465">
        <HistogramWeakHypothesis predictionValues="0.0879 0.1533 0.1108 0.0137 0.0112 -0.0601 -0.0825 -0.0669 -0.022 -0.0303 0.0317 0.02 0.0503 -0.0117 0.0068 0.0845 -0.0156">
            <LRDFeature positionX="20" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6572">
        <HistogramWeakHypothesis predictionValues="0.166 0.2368 0.2197 0.1904 0.0566 -0.0571 -0.0313 -0.0098 -0.0591 -0.0137 -0.0435 -0.0205 0.0527 0.0723 0.0234 0.0264 -0.0112">
            <LRDFeature positionX="10" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6704">
        <HistogramWeakHypothesis predictionValues="-0.3657 -0.2095 -0.0776 0.02 0.0557 0.0093 -0.0073 -0.0352 0.0269 -0.0356 0.0171 0.0356 0.0859 0.0234 -0.0469 -0.2148 -0.3281">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6553">
        <HistogramWeakHypothesis predictionValues="0.1172 0.1582 0.2026 0.1079 0.0977 0.1309 0.0547 -0.0137 0.064 -0.0654 -0.0171 0.0591 0.0405 0.0264 0.1313 0.0469 0.1475">
            <LRDFeature positionX="17" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6533">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.0474 -0.1309 -0.1079 -0.0142 -0.0435 0.0122 -0.0015 0.0991 0.0581 -0.0166 0.0078 0.084 -0.0322 -0.0684 -0.1123 -0.0142">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6846">
        <HistogramWeakHypothesis predictionValues="-0.0249 0.0176 -0.0234 -0.0405 -0.0283 -0.0508 0.0327 0.0142 -0.0781 0.0527 0.0083 -0.0332 -0.0381 -0.0439 -0.0659 0.1479 0.3521">
            <LRDFeature positionX="8" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6836">
        <HistogramWeakHypothesis predictionValues="-0.0029 0.0142 -0.0371 -0.1055 -0.0151 -0.022 -0.0176 0.0537 0.002 0.0332 -0.0527 -0.0933 -0.1084 -0.0469 0.1567 0.0869 0.1343">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6816">
        <HistogramWeakHypothesis predictionValues="0.1445 0.0762 0.0664 0.021 -0.043 -0.0488 -0.0547 0.0039 -0.0532 0.0679 0.0566 -0.0425 -0.0513 -0.1431 -0.0991 -0.0913 -0.1548">
            <LRDFeature positionX="5" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6768">
        <HistogramWeakHypothesis predictionValues="-0.167 -0.1025 -0.0708 -0.041 0.0195 0.0757 0.062 0.0117 -0.0337 -0.0059 -0.0098 -0.0298 -0.1035 -0.1187 -0.1187 -0.1538 -0.1489">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6763">
        <HistogramWeakHypothesis predictionValues="-0.3091 -0.2144 -0.1563 -0.0601 0.0513 0.021 0.0283 0.0273 0.0405 0.0225 0.021 -0.0425 0.019 0.0293 -0.0981 -0.1313 -0.2061">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6855">
        <HistogramWeakHypothesis predictionValues="0.1484 -0.0742 0.0371 0.0142 0.0117 -0.0039 -0.0273 -0.043 -0.0469 -0.0894 -0.0498 0.0332 0.0405 0.0864 0.1196 0.1821 0.2158">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7041">
        <HistogramWeakHypothesis predictionValues="0.0776 -0.0654 -0.0747 -0.0347 -0.0029 -0.0137 0.0244 -0.0635 -0.0391 -0.0908 0.083 0.0571 0.0098 -0.0571 -0.0947 -0.0093 -0.0024">
            <LRDFeature positionX="2" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7041">
        <HistogramWeakHypothesis predictionValues="0.145 0.0234 0.0396 -0.0288 -0.0229 0.0391 -0.0146 -0.1104 -0.002 -0.0591 -0.001 0.0132 -0.0122 0.0107 0.0278 -0.0029 0.1406">
            <LRDFeature positionX="2" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7148">
        <HistogramWeakHypothesis predictionValues="0.3071 0.229 0.1426 0.0688 0.084 0.0166 0.0386 0.0132 0.0273 -0.0249 -0.0254 -0.0288 -0.042 -0.0386 -0.0493 0.0112 0.1675">
            <LRDFeature positionX="0" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.731">
        <HistogramWeakHypothesis predictionValues="0.2661 0.1763 0.1279 0.0215 0.0146 -0.0474 -0.0112 0.0239 -0.1899 -0.0049 0.002 0.0269 0.0313 0.0337 0.0386 0.0166 -0.0151">
            <LRDFeature positionX="8" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7388">
        <HistogramWeakHypothesis predictionValues="0.1221 0.0293 -0.0078 -0.0039 0.0039 -0.0273 -0.0557 -0.0991 0.0186 -0.0459 0.0142 -0.0386 -0.0249 -0.0059 0.0103 0.0586 0.1953">
            <LRDFeature positionX="8" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7466">
        <HistogramWeakHypothesis predictionValues="0.2686 0.2012 0.1035 0.0469 0.0034 -0.0596 0.0029 0.0083 -0.0518 0.0059 -0.0015 -0.0542 -0.0059 0.0596 0.1357 0.1743 0.145">
            <LRDFeature positionX="11" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7285">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.0332 -0.0322 -0.0146 0.0151 0.0854 0.0518 -0.021 -0.0234 -0.0347 0.0103 0.0166 -0.0195 -0.0894 -0.186 -0.1685 -0.124">
            <LRDFeature positionX="18" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7407">
        <HistogramWeakHypothesis predictionValues="-0.0967 -0.1714 -0.2144 -0.0952 -0.0674 -0.0122 0.0518 0.0508 -0.0112 0.0273 0.0137 -0.0103 -0.0996 -0.144 -0.1792 -0.1147 -0.0713">
            <LRDFeature positionX="7" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.752">
        <HistogramWeakHypothesis predictionValues="-0.144 -0.2041 -0.2104 -0.0522 -0.0146 -0.0142 0.0322 0.0596 -0.0361 0.0146 -0.0273 -0.0381 -0.0347 0.0156 0.147 0.1426 -0.0327">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7241">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.0425 -0.0166 0.0166 0.0122 0.0254 0.041 0.0088 0.0313 0.0313 0.0488 0.041 0.0439 0.0361 0.0352 0.0078 -0.146">
            <LRDFeature positionX="3" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7598">
        <HistogramWeakHypothesis predictionValues="-0.0557 -0.1147 -0.0996 -0.0718 -0.0186 -0.0298 -0.0459 -0.0254 0.0317 0.0059 -0.0107 -0.0015 0.0342 0.1255 0.1958 0.1851 0.1138">
            <LRDFeature positionX="7" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7539">
        <HistogramWeakHypothesis predictionValues="0.0791 -0.0688 -0.1182 -0.0303 -0.0464 -0.0708 -0.0098 0.0454 0.0029 0.0669 0.019 -0.0479 -0.1011 -0.0933 -0.1577 0.0146 -0.0317">
            <LRDFeature positionX="18" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.769">
        <HistogramWeakHypothesis predictionValues="0.2397 0.1953 0.1714 0.105 0.0142 -0.0293 -0.0254 -0.0122 -0.0537 0.0112 -0.0352 -0.0464 -0.0117 0.0518 0.1631 0.104 0.1353">
            <LRDFeature positionX="9" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.77">
        <HistogramWeakHypothesis predictionValues="-0.0693 -0.103 -0.1919 -0.1045 -0.104 -0.0103 0.04 0.0479 0.0059 0.0342 0.0063 -0.0093 -0.0571 -0.0996 -0.1875 -0.0977 -0.0103">
            <LRDFeature positionX="17" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7861">
        <HistogramWeakHypothesis predictionValues="0.2622 0.1826 0.084 0.0771 -0.0015 -0.0068 -0.0244 -0.0264 -0.1084 -0.0225 0.0215 0.0088 0.0186 0.0039 0.1553 0.2754 0.2871">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7671">
        <HistogramWeakHypothesis predictionValues="-0.1997 -0.1304 -0.0942 -0.041 -0.0073 0.0298 0.0195 0.0386 0.0146 0.0732 0.0771 0.0308 0.0083 -0.0366 -0.0532 -0.0693 0.0654">
            <LRDFeature positionX="12" positionY="13" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7847">
        <HistogramWeakHypothesis predictionValues="-0.0957 -0.2451 -0.3281 -0.2559 -0.0825 -0.0659 0.0269 0.0161 0.1279 0.0166 -0.0303 -0.0679 -0.0142 -0.0425 -0.1055 0.0083 -0.082">
            <LRDFeature positionX="16" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7866">
        <HistogramWeakHypothesis predictionValues="-0.1255 -0.0391 -0.0161 0.0952 0.0493 -0.0132 0.0005 0.0664 -0.0254 0.0015 -0.0474 -0.0889 -0.0796 -0.0259 0.0029 0.0527 0.0684">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7822">
        <HistogramWeakHypothesis predictionValues="-0.1675 -0.1738 -0.1304 -0.123 -0.0303 -0.0161 0.0376 0.0298 0.0767 0.0381 0 0.0469 0.0112 -0.0513 -0.0596 -0.0771 -0.0996">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7881">
        <HistogramWeakHypothesis predictionValues="-0.0322 -0.019 -0.0449 -0.1025 -0.062 -0.0601 0.0103 0.0908 -0.0425 0.0103 -0.0537 -0.064 -0.0459 0.0522 0.0693 0.1582 0.1514">
            <LRDFeature positionX="15" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7944">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0557 0.0186 -0.0322 0.0264 -0.0146 0.0493 0.0215 -0.0815 -0.0127 -0.0239 -0.0586 -0.0083 0.0781 0.1421 0.272 0.2559">
            <LRDFeature positionX="6" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8003">
        <HistogramWeakHypothesis predictionValues="-0.0366 0.0566 0.083 0.0713 -0.0298 -0.0508 -0.0166 0.0049 -0.061 -0.043 -0.0254 -0.0151 0.1128 0.1392 0.1899 0.1816 0.0781">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7891">
        <HistogramWeakHypothesis predictionValues="-0.3701 -0.1157 -0.019 0.0376 0.0615 0.0381 0.0044 -0.0264 -0.04 -0.0366 0.0005 -0.0503 -0.0254 0.0059 -0.0005 -0.0903 0.0156">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8154">
        <HistogramWeakHypothesis predictionValues="-0.1221 -0.0708 -0.0928 -0.0249 -0.002 -0.0659 -0.0435 -0.0161 -0.0249 0.0249 0.0308 0.0483 0.0342 -0.085 -0.2168 -0.2954 -0.1958">
            <LRDFeature positionX="5" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8271">
        <HistogramWeakHypothesis predictionValues="-0.1821 -0.0728 -0.064 -0.0991 -0.0464 0.02 0.0093 -0.0181 0.2515 -0.0098 -0.021 0.0381 -0.0117 -0.0332 -0.1133 -0.0898 -0.2085">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8198">
        <HistogramWeakHypothesis predictionValues="0.0176 -0.165 -0.1387 -0.1216 -0.0703 -0.0581 -0.0625 0.0103 0.0918 0.0244 0.0303 0.0063 -0.061 -0.0996 -0.2466 -0.1528 -0.0073">
            <LRDFeature positionX="0" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8184">
        <HistogramWeakHypothesis predictionValues="-0.2334 -0.2036 -0.0962 -0.0337 -0.0132 -0.0313 -0.0381 0.0122 0.0366 0.0688 0.0386 -0.0327 -0.0645 -0.0938 -0.1133 -0.2261 -0.2349">
            <LRDFeature positionX="4" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8086">
        <HistogramWeakHypothesis predictionValues="-0.1196 0.0005 0.0093 0.0566 0.0425 0.0137 0.0391 0.0244 0.0039 0.0425 0.0181 0.0405 0.0171 0.0474 -0.002 -0.0166 -0.1479">
            <LRDFeature positionX="15" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.811">
        <HistogramWeakHypothesis predictionValues="-0.1978 -0.231 -0.1641 -0.1323 -0.0669 0.022 0.0488 0.0366 0.0225 0.0264 -0.0352 -0.0586 -0.0552 -0.1475 -0.0908 -0.1768 -0.0679">
            <LRDFeature positionX="10" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8203">
        <HistogramWeakHypothesis predictionValues="-0.2368 -0.1309 -0.0552 -0.0044 0.0254 0.0454 0.0469 0.0249 0.0132 0.043 0.0356 0.042 0.0044 -0.0425 -0.061 -0.0586 -0.0786">
            <LRDFeature positionX="15" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8291">
        <HistogramWeakHypothesis predictionValues="0.0459 0.125 0.0229 0.0444 -0.0303 -0.0635 -0.0796 -0.1006 -0.0532 -0.0435 -0.0513 -0.043 0.0078 0.0771 0.0293 0.0508 -0.0439">
            <LRDFeature positionX="19" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8428">
        <HistogramWeakHypothesis predictionValues="-0.0259 0.2202 0.0708 0.1685 0.0469 0.0146 -0.0239 -0.0127 0.0093 -0.0176 -0.0244 -0.04 -0.0127 0.0977 0.1611 0.1226 0.2466">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8418">
        <HistogramWeakHypothesis predictionValues="0.0386 -0.0967 -0.0752 -0.1011 0.0259 -0.0225 -0.0098 -0.0024 0.002 0.0234 0.0483 0.0005 0.0405 -0.0693 0.0181 0.0264 0.167">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8555">
        <HistogramWeakHypothesis predictionValues="0.2246 0.3086 0.1714 0.1152 0.1069 0.0054 -0.0015 0.0112 -0.0947 -0.0142 -0.064 -0.04 0.0039 0.0898 0.0806 0.1235 0.1846">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8579">
        <HistogramWeakHypothesis predictionValues="0.208 0.0366 -0.0327 -0.0596 -0.0361 0.0034 0.0107 -0.0059 -0.042 -0.0352 0.0303 0.0161 -0.0171 -0.1035 0.0225 0.0366 -0.0635">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8413">
        <HistogramWeakHypothesis predictionValues="-0.251 -0.1021 -0.0776 -0.0283 -0.0083 -0.0156 0.0176 0.04 0.0234 0.1133 0.0518 0.0332 0.0532 0.0171 -0.0474 -0.1074 -0.123">
            <LRDFeature positionX="9" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8701">
        <HistogramWeakHypothesis predictionValues="0.0615 0.0713 0.0552 0.0693 0.0127 -0.0137 -0.021 -0.0034 -0.104 -0.0337 0.0054 -0.02 -0.0127 0.104 0.1772 0.3516 0.3755">
            <LRDFeature positionX="7" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8594">
        <HistogramWeakHypothesis predictionValues="-0.2754 -0.1177 -0.1333 -0.1274 -0.0122 -0.0249 -0.0171 0.0259 0.0093 0.0693 0.0444 0.0513 0.0313 -0.0029 -0.0576 -0.0117 0.0547">
            <LRDFeature positionX="13" positionY="11" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8604">
        <HistogramWeakHypothesis predictionValues="0.0449 0.0664 0.105 0.124 0.0923 0.0693 -0.002 -0.0708 0.0708 -0.0156 0.0249 0.0669 0.1201 0.0972 0.2031 0.0991 0.0684">
            <LRDFeature positionX="0" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8589">
        <HistogramWeakHypothesis predictionValues="0.0347 0.1079 0.0684 0.0454 -0.0166 -0.0269 -0.0693 -0.0864 -0.0996 -0.0776 -0.0225 -0.0117 0.021 0.0249 0.0908 0.0156 -0.0776">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8711">
        <HistogramWeakHypothesis predictionValues="0.1304 0.1172 0.0684 0.0195 -0.0293 -0.0522 -0.0181 -0.0376 -0.0171 -0.0522 -0.0391 -0.0474 -0.0225 0.0234 0.0757 0.0767 0.228">
            <LRDFeature positionX="8" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8726">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.0942 -0.0771 -0.0166 0.0474 0.0498 0.0122 0.0327 -0.0283 0.0732 0.0029 0.021 -0.0171 -0.0474 -0.0781 -0.1548 -0.229">
            <LRDFeature positionX="9" positionY="11" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8843">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.1055 -0.04 0.0278 0.0688 0.0449 0.022 0.0552 -0.0132 0.0469 -0.0049 0.0391 0.0444 -0.0098 -0.041 -0.106 -0.1831">
            <LRDFeature positionX="9" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8872">
        <HistogramWeakHypothesis predictionValues="0.1362 0.1226 0.0537 0.0166 0.0107 -0.0054 -0.0669 -0.0708 -0.0483 -0.0571 -0.021 -0.0688 0.0005 0.0161 0.0498 0.0806 0.083">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8872">
        <HistogramWeakHypothesis predictionValues="0.1362 0.0508 -0.0278 -0.0044 -0.0024 -0.0537 -0.084 -0.02 -0.1279 -0.0107 0.0029 -0.019 0.0454 0.0171 0.019 0.1001 0.1377">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8838">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.145 -0.2148 -0.1709 -0.1357 -0.0518 -0.0181 -0.0215 0.0264 0.0571 0.0376 -0.0176 -0.0947 -0.1289 -0.082 -0.2515 -0.1323">
            <LRDFeature positionX="12" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8887">
        <HistogramWeakHypothesis predictionValues="0.1294 0.0518 0.0581 0.1104 0.085 -0.0166 -0.0396 -0.0244 -0.0635 0.0361 -0.0288 -0.0508 0.0151 0.0068 0.1787 0.251 0.2544">
            <LRDFeature positionX="16" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8804">
        <HistogramWeakHypothesis predictionValues="-0.2124 -0.1074 -0.1016 0.0117 0.0488 0.0508 -0.0337 0.064 0.0757 0.0571 -0.0083 -0.0142 -0.0552 -0.0518 -0.0073 0.0356 0.0898">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8936">
        <HistogramWeakHypothesis predictionValues="-0.1025 -0.082 -0.0859 -0.043 -0.0273 -0.0132 -0.02 0.0161 0.0039 0.0024 0.103 0.043 0.0112 -0.0688 -0.1392 -0.1074 -0.1543">
            <LRDFeature positionX="5" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8926">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.1162 0.0151 0.0132 0.0493 0.0161 0.0293 0.0098 0.0005 0.0601 0.0386 0.0562 -0.0049 -0.0293 -0.0674 -0.1138 -0.1563">
            <LRDFeature positionX="7" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9014">
        <HistogramWeakHypothesis predictionValues="0.1953 0.1035 0.0874 0.0308 0.0181 0.0723 0.0137 -0.0117 -0.0254 -0.0601 -0.084 -0.0791 -0.0596 -0.0225 0.0215 0.0181 0.0635">
            <LRDFeature positionX="2" positionY="7" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9102">
        <HistogramWeakHypothesis predictionValues="-0.1143 -0.0415 -0.0229 -0.0913 -0.0713 -0.0518 0.0112 0.0522 0.0015 0.0405 0.0239 -0.0283 -0.0566 -0.1123 -0.1465 -0.1816 -0.1045">
            <LRDFeature positionX="5" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9346">
        <HistogramWeakHypothesis predictionValues="0.2295 0.2773 0.2783 0.1479 0.0898 -0.0029 -0.0454 -0.0347 -0.0767 0.0059 0.0225 0.0171 0.0093 0.0386 0.0088 0.1396 0.0249">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9302">
        <HistogramWeakHypothesis predictionValues="0.104 0.0723 0.0298 0.021 0.0073 -0.0645 -0.0503 -0.0498 -0.0093 -0.0479 -0.0356 -0.0273 -0.0078 -0.0146 0.1074 0.146 0.2754">
            <LRDFeature positionX="5" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9424">
        <HistogramWeakHypothesis predictionValues="0.2793 -0.0063 -0.0254 -0.0112 -0.0293 -0.019 -0.021 -0.0186 0.0483 0.0225 0.001 0.0107 0.0508 0.0601 0.0479 0.1138 0.0742">
            <LRDFeature positionX="8" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9419">
        <HistogramWeakHypothesis predictionValues="0.1885 0.1348 0.1294 0.0225 -0.0386 -0.0825 -0.0552 0.0161 -0.0684 0.0063 -0.0322 -0.0151 -0.0244 0.0278 0.0786 0.1152 0.1982">
            <LRDFeature positionX="2" positionY="10" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9507">
        <HistogramWeakHypothesis predictionValues="0.2637 0.1792 0.1016 0.0767 0.0132 -0.0054 -0.0166 0.001 -0.0762 -0.021 -0.0474 -0.0308 0.0059 0.064 0.127 0.2075 0.1606">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9346">
        <HistogramWeakHypothesis predictionValues="-0.2671 -0.1289 -0.0645 0.0015 0.022 0.0249 0.0039 -0.0024 0.0176 0.0381 0.0176 0.0415 0.0186 0.0107 -0.0181 -0.0068 0.001">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9399">
        <HistogramWeakHypothesis predictionValues="-0.0474 -0.0811 -0.1104 -0.0801 -0.0376 -0.0156 0.0156 0.0054 0.0542 0.0601 0.082 0.0176 -0.0112 -0.0513 -0.0796 -0.0537 -0.0703">
            <LRDFeature positionX="12" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9507">
        <HistogramWeakHypothesis predictionValues="0.1807 0.1226 0.1558 0.0776 0.0361 -0.0396 -0.04 -0.0181 -0.0825 -0.0352 -0.0093 0.002 0.0283 0.0698 0.0869 0.1616 0.082">
            <LRDFeature positionX="9" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9585">
        <HistogramWeakHypothesis predictionValues="0.2046 0.0757 0.0273 -0.0112 -0.0366 -0.0093 -0.0664 -0.0459 -0.0508 -0.0024 -0.0479 0.0122 0.0215 0.0117 0.019 0.0747 0.2031">
            <LRDFeature positionX="14" positionY="6" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9473">
        <HistogramWeakHypothesis predictionValues="0.1074 -0.0015 -0.0884 -0.0332 -0.062 -0.0181 0.02 0.0659 -0.0278 0.0327 0.0181 -0.0259 -0.0527 -0.0889 -0.1636 -0.2344 -0.0361">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9609">
        <HistogramWeakHypothesis predictionValues="0.1274 0.0176 -0.0117 -0.0308 -0.0146 -0.043 -0.0356 -0.041 -0.0215 -0.02 0.061 0.0698 0.1064 0.1567 0.186 0.0703 0.0249">
            <LRDFeature positionX="2" positionY="7" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9766">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.145 -0.2363 -0.0483 -0.0669 -0.0679 -0.0068 0.0098 -0.0605 0.0361 0.0137 0.0054 0.1392 0.1177 0.0801 0.2573 0.1367">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9736">
        <HistogramWeakHypothesis predictionValues="-0.2378 -0.0776 -0.0552 -0.0396 -0.0049 0.0283 0.0835 0.0698 0.0322 -0.0166 -0.0405 -0.0508 -0.0273 -0.0239 -0.0322 -0.0532 0.0068">
            <LRDFeature positionX="1" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9795">
        <HistogramWeakHypothesis predictionValues="0.2471 0.1396 0.0718 0.0313 -0.0249 -0.0356 -0.0435 -0.022 -0.0483 -0.021 -0.0186 0.0054 -0.0293 0.0229 0.1147 0.0483 0.0625">
            <LRDFeature positionX="12" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9863">
        <HistogramWeakHypothesis predictionValues="0.083 0.0649 0.0649 0.0151 0.0083 -0.0415 -0.0186 0.0098 -0.1011 0.0229 0.0063 -0.0464 -0.0317 -0.001 0.1553 0.2598 0.3203">
            <LRDFeature positionX="8" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.979">
        <HistogramWeakHypothesis predictionValues="-0.0684 -0.0737 -0.0674 -0.0425 -0.0454 -0.0112 -0.0166 0.0698 0.043 0.0684 -0.0396 -0.0771 -0.0723 -0.0508 0.0342 0.0879 -0.0352">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9805">
        <HistogramWeakHypothesis predictionValues="-0.3208 -0.2373 -0.0952 -0.021 0.0049 0.0288 0.0313 0.019 0.0469 0.0107 0.042 -0.0059 0.0054 -0.0249 -0.0566 -0.0771 -0.0479">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9868">
        <HistogramWeakHypothesis predictionValues="0.0381 0.2021 0.0952 0.0933 0.083 -0.0117 0.0063 0.0142 -0.0239 -0.04 -0.0474 -0.0532 0.0522 0.0684 0.1123 0.0918 -0.0132">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9868">
        <HistogramWeakHypothesis predictionValues="0.1392 0.1221 0.0522 0.0254 0.0254 -0.0166 -0.0068 -0.0225 -0.0195 -0.083 -0.0557 -0.0708 -0.0273 -0.022 0.0864 0.103 0.1973">
            <LRDFeature positionX="8" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4">
        <HistogramWeakHypothesis predictionValues="0.1992 0.0854 0.0239 -0.0112 -0.0396 -0.0278 -0.0303 -0.0288 -0.0649 -0.0405 -0.0371 -0.0303 0.0195 0.002 -0.0293 0.0884 0.1304">
            <LRDFeature positionX="15" positionY="8" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0034">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.2979 -0.103 -0.1016 -0.0034 0.0078 0.0469 0.0215 -0.0356 0.0137 0.0332 -0.0103 -0.0557 -0.1309 -0.2681 -0.2505 -0.1455">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0098">
        <HistogramWeakHypothesis predictionValues="0.0039 -0.0566 -0.0244 -0.0083 0.0063 0.0161 0.0615 -0.0283 -0.1318 0.0049 0.0474 -0.041 -0.0371 -0.0327 -0.0313 -0.0176 0.1699">
            <LRDFeature positionX="19" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0112">
        <HistogramWeakHypothesis predictionValues="-0.2158 -0.2749 -0.2256 -0.1182 -0.083 -0.0181 0.0024 0.02 0.0244 0.0391 0.0356 0.0049 -0.0732 -0.1016 -0.2231 -0.0869 -0.1211">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0137">
        <HistogramWeakHypothesis predictionValues="-0.0913 -0.1255 -0.0796 -0.0352 -0.0083 0.0425 0.0483 0.0171 0.0542 0.0356 0.0186 0.0005 -0.0264 -0.04 -0.1333 -0.1704 -0.229">
            <LRDFeature positionX="6" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0137">
        <HistogramWeakHypothesis predictionValues="0.0317 0.0562 0.041 0.0635 0.0161 -0.0483 -0.082 -0.0938 0.0063 -0.123 -0.0566 -0.0313 0.0059 0.022 -0.0215 0.0298 0.02">
            <LRDFeature positionX="21" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0239">
        <HistogramWeakHypothesis predictionValues="0.1636 0.0962 0.0742 0.041 0.0244 -0.0396 -0.019 -0.0273 -0.0356 -0.043 -0.0498 -0.0537 0.0391 0.1079 0.1392 0.1875 0.1997">
            <LRDFeature positionX="8" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.02">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.0693 -0.0659 -0.0703 -0.0605 -0.0474 0.0186 0.0762 0.0142 0.0479 -0.0259 -0.0278 -0.0864 -0.0825 -0.0249 -0.0874 -0.0703">
            <LRDFeature positionX="7" positionY="4" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0239">
        <HistogramWeakHypothesis predictionValues="0.2021 0.1128 0.0459 -0.0205 -0.0376 -0.0371 -0.0439 -0.0234 -0.0488 -0.0601 0.002 0.0171 0.0107 -0.0093 -0.0376 0.0059 0.1489">
            <LRDFeature positionX="7" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0205">
        <HistogramWeakHypothesis predictionValues="0.041 0.1426 0.0552 0.0942 0.0947 0.0054 -0.0122 -0.0181 -0.0752 -0.0454 -0.0234 -0.0444 0.0576 0.1509 0.0947 0.0366 0.0581">
            <LRDFeature positionX="13" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0249">
        <HistogramWeakHypothesis predictionValues="-0.0625 0.0083 -0.0034 0.0337 0.019 0.0176 0.0283 0.0815 0.0161 0.0063 -0.0356 -0.1182 -0.0864 -0.0591 -0.0063 0.0854 0.0537">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0308">
        <HistogramWeakHypothesis predictionValues="0.1426 0.0015 -0.0415 -0.0293 0.0112 0.0161 -0.0063 0.0156 -0.0928 -0.0278 -0.0576 -0.0313 -0.0146 0.0068 0.0596 -0.0034 0.1572">
            <LRDFeature positionX="20" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.042">
        <HistogramWeakHypothesis predictionValues="0.2314 0.1606 0.0854 -0.0273 -0.0522 -0.0269 -0.0107 -0.0063 -0.0444 -0.0073 -0.0024 -0.002 -0.0405 -0.0034 0.106 0.1089 0.1221">
            <LRDFeature positionX="13" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
