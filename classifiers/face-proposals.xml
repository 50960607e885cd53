<WaldBoostClassifier classifierName="rankface face proposals" sizeX="18" sizeY="18" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="3" threshold="0" faceBox="0.1 0.1 0.8 0.8">
    <stage posT="1e+50" negT="-0.4487">
        <HistogramWeakHypothesis predictionValues="1.2021 0.7969 0.5869 0.3843 0.0884 -0.0488 -0.0811 -0.019 -1.1025 -0.0894 -0.2871 -0.3574 -0.374 -0.4077 -0.4487 -0.4541 -0.5439">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8193">
        <HistogramWeakHypothesis predictionValues="0.6748 0.5107 0.4028 0.2705 0.1758 0.0288 0.0132 -0.0269 -0.8413 -0.0933 -0.1841 -0.3345 -0.4453 -0.5947 -0.7075 -0.8047 -0.812">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8706">
        <HistogramWeakHypothesis predictionValues="-0.4604 -0.5542 -0.5815 -0.5923 -0.4766 -0.4697 -0.187 0.0352 -0.6743 0.4443 0.2729 0.0645 -0.0039 -0.1392 -0.2539 -0.2202 -0.3398">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.915">
        <HistogramWeakHypothesis predictionValues="-0.5547 -0.7007 -0.7041 -0.5181 -0.4189 -0.2852 -0.2598 -0.0093 -0.6348 0.1792 0.1597 0.3081 0.3335 0.2583 0.064 0.0493 0.0625">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8589">
        <HistogramWeakHypothesis predictionValues="-0.0186 -0.0083 -0.1709 -0.1187 0.0024 -0.0083 0.1465 0.3174 -0.6577 0.1279 -0.0112 -0.1641 -0.1792 -0.1787 -0.2446 -0.1084 -0.209">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8398">
        <HistogramWeakHypothesis predictionValues="-0.6025 -0.5884 -0.4834 -0.4092 -0.3164 -0.1211 0.0728 0.3291 -0.3081 0.3921 0.1924 0.0674 -0.0708 -0.2021 -0.2686 -0.4082 -0.3926">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8154">
        <HistogramWeakHypothesis predictionValues="-0.1587 -0.0664 -0.0254 0.1177 0.1523 0.1733 0.231 0.2319 -0.4434 -0.0693 -0.1953 -0.3467 -0.4717 -0.5737 -0.6836 -0.6987 -0.4683">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7344">
        <HistogramWeakHypothesis predictionValues="0.3115 0.2612 0.1523 0.1313 0.1362 0.0669 -0.0259 0.0088 -0.7656 0.021 -0.0195 0.0474 0.0767 0.0996 0.106 0.1924 0.2124">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7402">
        <HistogramWeakHypothesis predictionValues="-0.4565 -0.541 -0.3945 -0.3613 -0.2798 -0.1182 0.041 0.2646 -0.2231 0.3354 0.1699 0.0957 -0.0566 -0.1777 -0.2544 -0.4233 -0.3975">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7075">
        <HistogramWeakHypothesis predictionValues="-0.417 -0.5947 -0.7061 -0.4438 -0.3115 -0.1904 0.0464 0.1719 -0.271 0.2363 0.1421 -0.0562 -0.1577 -0.3335 -0.6201 -0.6646 -0.4927">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6611">
        <HistogramWeakHypothesis predictionValues="-0.4712 -0.7031 -0.6294 -0.4072 -0.2412 -0.0962 0.0747 0.1826 -0.167 0.1675 0.1172 -0.104 -0.272 -0.4087 -0.5645 -0.5933 -0.353">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6528">
        <HistogramWeakHypothesis predictionValues="-0.4106 -0.4146 -0.522 -0.4521 -0.3267 -0.3257 -0.1528 -0.0132 -0.2939 0.2402 0.1938 0.0029 -0.041 -0.1426 -0.2788 -0.106 -0.252">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6299">
        <HistogramWeakHypothesis predictionValues="-0.2461 -0.3057 -0.3848 -0.3896 -0.3232 -0.25 -0.0474 0.0288 -0.3008 0.2383 0.0811 -0.0996 -0.1758 -0.252 -0.3809 -0.2813 -0.189">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6099">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.0439 -0.0923 -0.0566 -0.0811 -0.1567 -0.1108 -0.1323 -0.4463 -0.0996 0.0024 0.0449 0.2173 0.3594 0.4517 0.4419 0.2686">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.583">
        <HistogramWeakHypothesis predictionValues="0.2349 0.2109 0.1699 0.1006 0.0049 -0.0493 -0.0527 -0.124 -0.541 -0.1045 0.0298 0.166 0.2534 0.3506 0.4146 0.4653 0.5239">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6016">
        <HistogramWeakHypothesis predictionValues="-0.2974 -0.3823 -0.3081 -0.168 -0.0952 -0.0552 0.145 0.2197 -0.2925 0.0669 -0.0605 -0.1763 -0.2632 -0.3608 -0.4927 -0.4263 -0.2998">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5781">
        <HistogramWeakHypothesis predictionValues="0.0938 0.2227 0.1548 0.186 0.1777 0.1089 -0.0483 -0.0083 -0.4429 -0.1025 -0.251 -0.1201 -0.1133 -0.1377 -0.1147 -0.0615 -0.1055">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5674">
        <HistogramWeakHypothesis predictionValues="0.4019 0.311 0.1475 0.1172 0.0942 0.0371 -0.1016 -0.0835 -0.4644 -0.0757 -0.2095 -0.0835 -0.1016 -0.1108 -0.1396 -0.124 -0.1953">
            <LRDFeature positionX="2" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.54">
        <HistogramWeakHypothesis predictionValues="0.0488 0.1567 0.1245 0.1118 0.0698 -0.0195 -0.0845 -0.1426 -0.4326 -0.0415 0.064 0.188 0.2544 0.3369 0.4268 0.4448 0.1499">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5078">
        <HistogramWeakHypothesis predictionValues="-0.3374 -0.582 -0.4502 -0.2065 -0.1011 0.0063 0.1001 0.1436 -0.2075 0.0918 0.0186 -0.123 -0.2622 -0.374 -0.4438 -0.5166 -0.2588">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4849">
        <HistogramWeakHypothesis predictionValues="-0.3306 -0.2441 -0.3462 -0.3145 -0.3032 -0.2876 -0.1089 0.0298 0.0522 0.2012 0.0869 -0.0059 -0.0547 -0.1597 -0.1958 -0.2124 -0.2539">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4629">
        <HistogramWeakHypothesis predictionValues="-0.3687 -0.5103 -0.5488 -0.2725 -0.21 -0.0537 0.0889 0.1035 -0.1729 0.0942 0.0645 -0.0264 -0.1157 -0.2842 -0.457 -0.4526 -0.271">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4497">
        <HistogramWeakHypothesis predictionValues="-0.2568 -0.2256 -0.1968 -0.1895 -0.1411 -0.0078 0.0752 0.229 -0.0693 0.2007 0.083 -0.0254 -0.0967 -0.1582 -0.2075 -0.2822 -0.2549">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4229">
        <HistogramWeakHypothesis predictionValues="-0.0107 0.1636 0.1484 0.1563 0.1357 0.0293 -0.0449 -0.1494 -0.3818 -0.082 0.0605 0.1436 0.2349 0.3091 0.2969 0.2178 0.0859">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4185">
        <HistogramWeakHypothesis predictionValues="-0.1719 0.0229 0.0757 0.1357 0.188 0.1191 0.1133 0.0225 -0.4272 -0.1421 -0.1343 -0.0635 -0.0454 0.0161 -0.061 -0.0195 -0.0205">
            <LRDFeature positionX="4" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3662">
        <HistogramWeakHypothesis predictionValues="0.3545 0.2134 0.0566 0.0303 0.0039 0.0063 -0.0581 -0.0195 -0.3721 -0.0684 -0.1182 -0.1143 -0.0591 -0.0601 0.0098 0.2412 0.4058">
            <LRDFeature positionX="4" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3911">
        <HistogramWeakHypothesis predictionValues="-0.2471 -0.3154 -0.2773 -0.1953 -0.1616 -0.1079 0.0879 0.1279 -0.1533 0.1182 -0.0103 -0.0879 -0.1733 -0.23 -0.3892 -0.4434 -0.2227">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3643">
        <HistogramWeakHypothesis predictionValues="-0.2524 -0.2656 -0.2397 -0.2012 -0.1836 -0.1265 -0.0098 0.1143 -0.0542 0.2485 0.1187 0.0259 0.0513 -0.0088 -0.0947 -0.0317 -0.1138">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3647">
        <HistogramWeakHypothesis predictionValues="0.1748 0.3276 0.2603 0.1592 0.0747 -0.1221 -0.0713 -0.1138 -0.4399 -0.084 -0.0117 0.0742 0.1963 0.2598 0.3159 0.3916 0.249">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3521">
        <HistogramWeakHypothesis predictionValues="0.145 0.2896 0.3315 0.3296 0.2017 0.0581 -0.0249 -0.0996 -0.4087 -0.0874 -0.0479 -0.0015 0.1611 0.208 0.2168 0.2739 0.2524">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3506">
        <HistogramWeakHypothesis predictionValues="0.1992 0.3828 0.3203 0.2617 0.2065 0.021 -0.0107 -0.0986 -0.4209 -0.1909 -0.0977 -0.0459 0.083 0.1094 0.1245 0.0996 0.0195">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.333">
        <HistogramWeakHypothesis predictionValues="0.1509 0.2466 0.2529 0.2705 0.0771 -0.1152 -0.0659 -0.0972 -0.3169 -0.0444 -0.0068 0.0176 0.127 0.1748 0.0991 0.0645 -0.0479">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3296">
        <HistogramWeakHypothesis predictionValues="-0.2495 -0.2607 -0.1367 -0.0952 -0.1333 0.0244 0.0303 0.1318 -0.1563 0.167 0.0698 0.0591 -0.0508 -0.0815 -0.1724 -0.3447 -0.2881">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2949">
        <HistogramWeakHypothesis predictionValues="0.1055 0.0039 -0.0786 -0.0415 -0.0527 -0.1387 -0.0225 -0.0659 -0.3931 0.0107 0.0356 0.002 0.1211 0.188 0.2251 0.356 0.4277">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3071">
        <HistogramWeakHypothesis predictionValues="-0.2852 -0.1689 -0.189 -0.1177 0.0215 -0.0327 0.1191 0.1636 -0.249 0.0308 -0.0781 -0.1606 -0.186 -0.2559 -0.3027 -0.2793 -0.1875">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2983">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.1431 -0.1396 -0.1582 -0.1162 -0.041 -0.0063 0.1841 -0.1118 0.2046 0.0586 0.0063 -0.0967 -0.123 -0.1357 -0.1719 -0.208">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.27">
        <HistogramWeakHypothesis predictionValues="-0.4717 -0.3984 -0.3125 -0.1494 -0.104 -0.1001 0.0767 0.0708 -0.2769 0.0938 0.082 -0.0317 -0.0308 -0.0845 -0.2178 -0.2524 -0.1909">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2549">
        <HistogramWeakHypothesis predictionValues="-0.2241 -0.3745 -0.4253 -0.2476 -0.0718 -0.0586 0.0562 0.0288 -0.1855 0.0879 0.103 -0.0454 -0.0811 -0.2021 -0.3589 -0.439 -0.3545">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2407">
        <HistogramWeakHypothesis predictionValues="-0.1211 0.1001 0.0415 0.1138 0.0361 0.064 0.064 0.1367 -0.2231 0.0967 0.0068 -0.0493 -0.123 -0.0713 -0.1436 -0.1411 -0.3779">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2275">
        <HistogramWeakHypothesis predictionValues="-0.2153 -0.1567 -0.1802 -0.2539 -0.2241 -0.2456 -0.064 0.0171 0.0337 0.1577 0.0649 -0.0513 -0.0635 -0.0991 -0.1602 -0.1709 -0.21">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2227">
        <HistogramWeakHypothesis predictionValues="-0.0962 -0.269 -0.2622 -0.1401 -0.1289 -0.1372 -0.0107 0.0303 -0.189 0.1602 0.1167 0.0156 0.021 -0.0049 0.0161 -0.0972 0.0049">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1987">
        <HistogramWeakHypothesis predictionValues="-0.1768 -0.2432 -0.1587 -0.1758 -0.1396 -0.0356 -0.0083 0.1636 -0.1084 0.1699 0.0596 0.0425 -0.0562 -0.0479 -0.0698 -0.1367 -0.1577">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1978">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.124 -0.1304 -0.1509 -0.1367 -0.02 0.0347 0.127 -0.0894 0.1733 0.0835 0.0674 -0.0552 -0.1055 -0.1343 -0.2065 -0.1953">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1714">
        <HistogramWeakHypothesis predictionValues="-0.4419 -0.4897 -0.3105 -0.1924 -0.1069 -0.0898 0.0645 0.0898 -0.1919 0.0684 0.042 -0.02 -0.022 -0.0635 -0.2168 -0.2358 -0.1548">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1626">
        <HistogramWeakHypothesis predictionValues="-0.1943 -0.2007 -0.207 -0.207 -0.1938 -0.1343 -0.1509 0.0459 -0.2168 0.0938 0.0322 0.1152 0.0933 0.0444 -0.0381 -0.0903 -0.0757">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1328">
        <HistogramWeakHypothesis predictionValues="0.3511 0.3193 0.2178 0.0874 0.0054 -0.0425 -0.0303 -0.0566 -0.2803 -0.0952 -0.0342 -0.0508 0.0854 0.0757 0.0728 0.2231 0.2227">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1328">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.064 -0.0757 -0.0933 -0.1021 0.0386 0.0151 0.1655 -0.1343 0.1675 0.0347 0.0317 -0.085 -0.1245 -0.1631 -0.1821 -0.0908">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1069">
        <HistogramWeakHypothesis predictionValues="0.043 -0.0498 0.1299 0.1328 0.0918 0.0571 0.0547 0.0527 0.3696 -0.1626 -0.0454 -0.0117 0.1157 0.1567 0.1299 0.1758 0.0303">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0874">
        <HistogramWeakHypothesis predictionValues="-0.3169 -0.2876 -0.1826 -0.0991 -0.0659 0.0063 0.0498 0.1509 -0.042 0.1509 0.0444 0.0156 -0.0796 -0.0708 -0.1406 -0.2368 -0.3052">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.082">
        <HistogramWeakHypothesis predictionValues="0.0425 0.105 0.0723 0.1328 0.0835 0.0273 -0.0181 -0.0796 -0.2842 -0.0811 -0.0103 0.103 0.1802 0.3096 0.3921 0.4136 0.2339">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0977">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.2632 -0.3896 -0.3047 -0.2305 -0.1567 -0.0527 -0.0093 -0.1548 0.1187 0.0762 -0.0591 -0.1074 -0.1445 -0.2554 -0.1143 -0.1216">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0566">
        <HistogramWeakHypothesis predictionValues="-0.248 -0.3433 -0.4121 -0.3208 -0.1611 -0.0664 0.0283 0.042 -0.1152 0.0811 0.0625 -0.0317 -0.064 -0.1597 -0.2656 -0.3462 -0.4243">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0645">
        <HistogramWeakHypothesis predictionValues="0.0146 -0.1294 -0.2529 -0.1812 -0.1563 -0.1143 0.0039 0.0635 -0.0933 0.1362 0.0435 -0.0562 -0.0757 -0.1294 -0.1196 -0.1221 -0.1011">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0527">
        <HistogramWeakHypothesis predictionValues="-0.2842 -0.3086 -0.2344 -0.1196 -0.0425 -0.0112 0.0864 0.0854 -0.0923 0.0127 -0.0063 -0.0625 -0.1641 -0.2656 -0.3413 -0.418 -0.2046">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0278">
        <HistogramWeakHypothesis predictionValues="0.207 0.1182 -0.041 -0.0425 -0.0005 -0.0571 -0.1055 -0.0718 -0.3276 -0.0361 -0.0664 -0.0044 0.0435 0.0522 0.0181 0.21 0.2881">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0078">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.3315 -0.2778 -0.0801 -0.0225 -0.0298 0.0635 0.0913 -0.125 0.0645 0.0503 -0.019 -0.0596 -0.1118 -0.2163 -0.2871 -0.2134">
            <LRDFeature positionX="8" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0132">
        <HistogramWeakHypothesis predictionValues="-0.2305 -0.2104 -0.1255 -0.0898 -0.0537 0.0405 0.0239 0.0913 -0.0894 0.1274 0.0459 0.064 -0.0562 -0.0889 -0.1548 -0.2896 -0.293">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0166">
        <HistogramWeakHypothesis predictionValues="-0.2163 -0.019 -0.0264 0.0093 0.0342 0.0542 0.0249 0.125 -0.2354 0.0679 -0.124 -0.1094 -0.1226 -0.1572 -0.1431 -0.1069 -0.2256">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0298">
        <HistogramWeakHypothesis predictionValues="0.2305 0.1436 -0.0103 -0.0059 -0.0161 -0.02 -0.1055 0.0469 -0.3325 0.0342 -0.0581 0.0176 0.0259 0.0679 0.0615 0.1938 0.2236">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.041">
        <HistogramWeakHypothesis predictionValues="-0.3037 -0.2759 -0.2139 -0.1099 -0.0088 0.0088 0.0889 0.0791 -0.0981 -0.0049 -0.0586 -0.085 -0.1372 -0.2026 -0.2598 -0.1631 -0.2778">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0552">
        <HistogramWeakHypothesis predictionValues="0.1113 0.2861 0.2354 0.1519 0.1045 -0.0176 -0.0166 -0.083 -0.1802 -0.0034 -0.0127 -0.0166 0.0879 0.1289 0.0752 0.1777 0.0557">
            <LRDFeature positionX="2" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0625">
        <HistogramWeakHypothesis predictionValues="-0.458 -0.2349 -0.1987 -0.1548 -0.0605 -0.0146 0.0659 0.0444 -0.1348 0.0361 0.0454 0.019 -0.0586 -0.1387 -0.3213 -0.2603 -0.3438">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0767">
        <HistogramWeakHypothesis predictionValues="-0.2695 -0.1431 -0.1274 -0.1147 -0.0771 -0.1406 -0.0083 0.002 -0.1953 0.0522 0.0532 0.0283 0.104 0.1104 0.0537 0.1377 0.1812">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0815">
        <HistogramWeakHypothesis predictionValues="-0.2407 -0.165 -0.0874 0 0.0474 0.0391 0.0781 0.0532 -0.1304 0.0063 -0.0044 -0.1528 -0.2339 -0.2798 -0.2661 -0.1538 -0.1729">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0933">
        <HistogramWeakHypothesis predictionValues="-0.4512 -0.2661 -0.2397 -0.1416 -0.0024 -0.0664 0.0352 0.0762 -0.0977 0.0688 0.0737 0.02 -0.001 -0.0313 -0.064 -0.103 -0.3115">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1216">
        <HistogramWeakHypothesis predictionValues="-0.2471 -0.1377 -0.0967 -0.0303 0.0654 0.1377 0.0654 -0.0059 0 -0.0679 0.0488 0.1011 0.0249 0.0552 0.0801 0 0">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1206">
        <HistogramWeakHypothesis predictionValues="-0.0703 -0.1318 -0.1846 -0.1909 -0.1133 -0.0474 -0.0024 0.0835 -0.1626 0.1216 0.0547 0.083 -0.0405 -0.0146 -0.0273 -0.0205 0.0088">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1475">
        <HistogramWeakHypothesis predictionValues="-0.0806 -0.0498 -0.0815 -0.002 0.0259 0.0186 0.0225 0.0337 -0.1714 0.0566 0.0234 0.0103 -0.0347 -0.1724 -0.3071 -0.3784 -0.3164">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1309">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.0205 -0.0015 0.02 0.0273 0.0415 0.0537 0.0913 -0.2271 0.0352 0.0352 0.0391 0.0571 0.0542 0.021 0.0029 -0.2314">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1543">
        <HistogramWeakHypothesis predictionValues="-0.0879 -0.1123 -0.1372 -0.1069 -0.0898 -0.0342 -0.0239 0.1255 -0.0117 0.1392 0.0615 0.0156 -0.0649 -0.1157 -0.1055 -0.1113 -0.2119">
            <LRDFeature positionX="12" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1553">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.1147 -0.0566 -0.1055 -0.0371 -0.0342 0.0444 0.0942 -0.0205 0.1006 0.0884 0.0415 -0.0405 -0.1211 -0.144 -0.1953 -0.2549">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1567">
        <HistogramWeakHypothesis predictionValues="-0.2334 -0.1377 -0.0923 -0.0537 -0.0342 -0.0088 -0.0015 0.0947 -0.0327 0.1255 0.0796 0.0215 -0.0737 -0.0742 -0.1436 -0.2451 -0.2871">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1694">
        <HistogramWeakHypothesis predictionValues="0.0127 0.0435 -0.0093 0.0386 -0.0298 -0.0918 -0.0879 -0.1162 0.2344 -0.0508 -0.0137 -0.0146 0.0708 0.0752 0.0562 0.0806 0.1309">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1831">
        <HistogramWeakHypothesis predictionValues="-0.0742 0.0024 -0.1797 -0.0488 0.0259 0.0474 0.0557 0.1436 -0.2188 0.0977 -0.0195 0.0132 -0.0044 -0.0776 -0.0767 -0.0151 -0.0313">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1841">
        <HistogramWeakHypothesis predictionValues="-0.187 -0.1953 -0.1782 -0.1294 -0.0674 -0.0776 0.0313 0.0532 -0.1084 0.0977 0.0439 -0.0596 -0.0996 -0.1509 -0.2998 -0.2524 -0.1465">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.207">
        <HistogramWeakHypothesis predictionValues="-0.1396 0.0195 -0.0176 -0.0215 -0.0327 -0.0479 0.0425 0.0518 -0.1875 -0.0044 -0.0122 -0.1128 0.0732 0.1787 0.0894 0.1929 0.1396">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2075">
        <HistogramWeakHypothesis predictionValues="-0.1377 -0.2114 -0.1147 -0.0605 -0.0776 -0.0103 0.0181 0.125 -0.0137 0.1279 0.0322 0.0244 -0.0425 -0.0732 -0.1621 -0.1968 -0.2642">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2041">
        <HistogramWeakHypothesis predictionValues="-0.1821 -0.0195 0.0337 0.0811 0.0996 0.0908 0.0566 0.043 -0.2075 0.0176 0.0376 0.0161 0.0347 0.0112 -0.0317 -0.0444 -0.2188">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.23">
        <HistogramWeakHypothesis predictionValues="-0.2764 -0.4204 -0.2622 -0.2158 -0.1362 -0.0791 -0.0186 -0.0112 -0.0747 0.0649 0.0737 0.0317 -0.0005 -0.0908 -0.1909 -0.3447 -0.3418">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2397">
        <HistogramWeakHypothesis predictionValues="-0.0938 0.0366 0.0996 0.0732 0.0396 -0.0117 -0.0171 -0.0156 -0.0161 -0.0151 -0.0591 -0.1104 0.0112 0.1641 0.2227 0.1714 0.1475">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2383">
        <HistogramWeakHypothesis predictionValues="-0.2627 -0.2036 -0.1543 -0.1221 -0.0615 -0.0454 0.0918 0.0542 -0.1357 0.0146 -0.0034 -0.0679 -0.082 -0.2051 -0.1934 -0.2256 -0.2178">
            <LRDFeature positionX="2" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.252">
        <HistogramWeakHypothesis predictionValues="-0.1069 -0.1992 -0.2051 -0.1133 -0.0435 0.0146 0.0366 0.04 -0.1011 0.0767 0.0327 -0.0527 -0.0894 -0.1982 -0.3228 -0.3467 -0.3115">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2651">
        <HistogramWeakHypothesis predictionValues="-0.1196 0.0391 0.0796 0.0977 0.105 0.0464 -0.0073 0.0342 -0.2979 -0.0366 -0.0044 -0.0405 0.0313 0.0659 0.1147 0.2349 -0.0313">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2661">
        <HistogramWeakHypothesis predictionValues="-0.062 -0.1113 -0.082 -0.0908 -0.1377 -0.0791 -0.0542 -0.0049 -0.0981 0.0996 0.0322 -0.0508 -0.0854 -0.1631 -0.1699 -0.1201 -0.1523">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2842">
        <HistogramWeakHypothesis predictionValues="0.2642 0.2451 0.1499 0.0708 -0.0259 -0.0151 -0.0864 0.0171 -0.1792 0.021 -0.0273 0.0015 -0.0791 -0.02 0.0576 0.0381 -0.1274">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2754">
        <HistogramWeakHypothesis predictionValues="-0.1763 -0.1104 -0.1011 -0.1592 -0.0781 -0.0298 -0.002 0.0801 -0.1064 0.1167 0.0469 0.0273 -0.0269 -0.0386 -0.1055 -0.1333 -0.1953">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2778">
        <HistogramWeakHypothesis predictionValues="-0.2183 -0.2144 -0.1567 -0.1519 -0.1074 -0.0273 0.0049 0.0938 -0.0283 0.106 0.0068 0.0664 0.0215 0.0068 -0.0376 -0.1025 -0.2329">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3174">
        <HistogramWeakHypothesis predictionValues="-0.4336 -0.3252 -0.1318 -0.0747 0.0112 0.0269 0.0493 0.0435 -0.1396 0.0356 0.021 -0.0039 0.0063 -0.0649 -0.1807 -0.2793 -0.3027">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3223">
        <HistogramWeakHypothesis predictionValues="0.0049 0.106 0.0903 0.1133 0.1338 0.1001 0.0171 -0.0938 0.2837 -0.1094 -0.0249 0.0293 0.0386 0.0332 0.0947 0.082 -0.0229">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3408">
        <HistogramWeakHypothesis predictionValues="-0.0303 -0.0034 0.0625 0.0249 0.041 0.0791 0.0225 -0.0674 0.3438 -0.0156 -0.0313 -0.0015 0.0444 0.0151 0.0605 0.0039 0.1138">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3345">
        <HistogramWeakHypothesis predictionValues="-0.3892 -0.2427 -0.1885 -0.1201 0.0146 0.0488 0.0713 0.0347 -0.0864 0.0122 -0.0361 -0.0527 -0.1143 -0.1377 -0.1328 -0.1519 -0.0459">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3354">
        <HistogramWeakHypothesis predictionValues="-0.1147 -0.0566 0.0054 -0.0215 -0.0366 -0.0142 -0.0337 0.1226 -0.1665 0.1323 0.0049 0.0186 0.0122 -0.0649 -0.1387 -0.0923 -0.21">
            <LRDFeature positionX="8" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3394">
        <HistogramWeakHypothesis predictionValues="-0.0601 -0.022 0.0938 0.1284 0.0464 -0.0576 -0.0698 -0.0581 -0.021 -0.0601 -0.0288 -0.0059 0.0952 0.1348 0.1528 0.1494 -0.0029">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3584">
        <HistogramWeakHypothesis predictionValues="-0.0669 -0.0693 -0.0293 0.0156 0.0469 0.1001 0.0244 -0.0537 0.2559 -0.064 -0.0195 0.0488 0.061 0.0571 0.1113 -0.082 -0.0913">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3608">
        <HistogramWeakHypothesis predictionValues="-0.2109 -0.1411 -0.187 -0.062 -0.0508 -0.0278 0.0376 0.0908 0.0537 0.1045 0.0435 0.0122 -0.0015 -0.083 -0.1519 -0.146 -0.1641">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3569">
        <HistogramWeakHypothesis predictionValues="-0.0303 0.061 0.0605 0.0723 0.1133 0.0571 0.0576 -0.0581 -0.2451 -0.085 -0.0205 0.0259 0.0039 0.085 0.1084 0.0825 0.0708">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3701">
        <HistogramWeakHypothesis predictionValues="0.3071 0.2813 0.1494 0.0752 0.0601 -0.002 -0.0303 -0.0156 -0.1279 -0.0435 -0.0273 -0.0654 -0.0015 0.0005 0.0337 0.1597 0.2153">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3726">
        <HistogramWeakHypothesis predictionValues="-0.2827 -0.2031 -0.0938 -0.0693 -0.0767 -0.0439 -0.0054 0.0356 -0.0073 0.0967 0.061 0.0693 0.002 -0.0449 -0.0679 -0.1836 -0.249">
            <LRDFeature positionX="12" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3994">
        <HistogramWeakHypothesis predictionValues="0.1611 0.0806 0.0093 0.0024 -0.062 -0.0293 -0.041 -0.0347 -0.0972 -0.0825 -0.0469 -0.0391 -0.0298 0.0317 0.1167 0.1787 0.1782">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4141">
        <HistogramWeakHypothesis predictionValues="-0.2881 -0.3037 -0.2397 -0.1943 -0.0522 0.0093 0.0322 0.0537 -0.0303 0.0215 0.0068 -0.0605 -0.105 -0.1934 -0.2666 -0.2432 -0.2319">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4214">
        <HistogramWeakHypothesis predictionValues="0.2266 0.1602 0.0576 -0.0347 -0.0464 -0.042 -0.0771 -0.0137 -0.1992 0.0063 -0.0156 0.0361 0.0044 0.0474 0.0752 0.147 0.083">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4155">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.125 -0.0303 -0.0459 -0.0493 -0.0117 0.002 0.0562 -0.0454 0.1147 0.0723 0.0303 -0.0732 -0.0679 -0.1167 -0.2061 -0.2388">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4302">
        <HistogramWeakHypothesis predictionValues="-0.2266 -0.085 -0.0132 0.0244 0.0542 0.0503 0.0239 0.0601 -0.0449 0.0649 0.0542 0.064 0.0122 0.0537 0.0205 -0.0151 -0.1147">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4287">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.1763 -0.1299 -0.126 -0.1055 0.001 -0.0005 0.0801 0.0029 0.1196 0.0298 0.0415 -0.0391 -0.0601 -0.0684 -0.105 -0.1216">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4365">
        <HistogramWeakHypothesis predictionValues="0.2456 0.0913 -0.0361 -0.0425 -0.0049 -0.0225 -0.0654 -0.0737 -0.0557 -0.061 -0.0068 0.0264 0.1035 0.0605 0.001 -0.0396 -0.0459">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4458">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.1743 -0.0903 -0.0181 -0.0381 -0.0029 0.0083 0.0879 -0.0527 0.0869 0.0186 0.0459 -0.0093 0.0054 -0.0938 -0.2134 -0.373">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4526">
        <HistogramWeakHypothesis predictionValues="0.061 0.1406 0.1201 0.0361 0.0347 -0.0288 -0.0269 -0.042 -0.2192 -0.0645 -0.0454 0.0107 0.0679 0.1606 0.1284 0.1387 0.0991">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.458">
        <HistogramWeakHypothesis predictionValues="-0.3394 -0.3052 -0.2891 -0.2153 -0.1348 -0.0864 -0.0063 0.0283 0.0049 0.041 0.0557 -0.0068 -0.0522 -0.1436 -0.2065 -0.2627 -0.2773">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.46">
        <HistogramWeakHypothesis predictionValues="0.0469 0.1094 0.1011 0.0806 0.0483 0.0415 0.001 -0.0088 0.0088 -0.0127 0.0039 0.0117 -0.021 -0.0483 -0.0381 -0.061 -0.2095">
            <LRDFeature positionX="14" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4746">
        <HistogramWeakHypothesis predictionValues="0.1074 0.1099 0.0684 0.0337 0.0317 -0.0098 -0.0366 0.0005 -0.3081 0.0488 -0.0845 0.0029 -0.0029 0.0063 0.0615 0.1143 0.1372">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4941">
        <HistogramWeakHypothesis predictionValues="0.0522 -0.0518 -0.0571 -0.0288 -0.0381 -0.0957 -0.0073 -0.0288 0.207 -0.0034 0.02 -0.0181 -0.0005 -0.0229 -0.0488 0.0391 -0.0103">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4844">
        <HistogramWeakHypothesis predictionValues="0.0195 0.124 0.1235 0.1343 0.0728 -0.0767 -0.0225 -0.0527 -0.1582 0.0083 0.0088 -0.0327 0.0049 -0.0063 0.0435 -0.0215 -0.1172">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4814">
        <HistogramWeakHypothesis predictionValues="0.0967 0.2554 0.0767 0.0884 0.0537 0.0151 -0.0645 -0.0801 -0.1948 0.04 0.04 0.0508 0.0205 0.002 -0.1196 -0.2056 -0.1968">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4805">
        <HistogramWeakHypothesis predictionValues="-0.1836 -0.1631 -0.124 -0.144 -0.0811 -0.0298 0.0063 0.0703 -0.0259 0.0708 0.0386 0.0518 0.0044 -0.0889 -0.0854 -0.1904 -0.167">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5044">
        <HistogramWeakHypothesis predictionValues="-0.2451 -0.1997 -0.1396 -0.1094 -0.0796 -0.0098 0.0298 0.0801 -0.0024 0.0488 -0.0029 -0.0396 -0.0811 -0.1484 -0.2139 -0.1304 -0.2534">
            <LRDFeature positionX="8" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5181">
        <HistogramWeakHypothesis predictionValues="0.0483 0.0796 0.0947 0.0684 -0.0024 -0.0864 -0.0469 -0.0234 0.0317 0.0132 0.0049 -0.0903 0.0508 0.147 0.1104 0.0596 0.0664">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5166">
        <HistogramWeakHypothesis predictionValues="-0.1187 0.1191 0.1558 0.1533 0.1118 0.0229 0.0088 -0.0273 -0.2065 -0.0371 -0.0508 -0.0117 0.0332 0.1021 0.0723 0.0664 -0.0317">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5327">
        <HistogramWeakHypothesis predictionValues="0.2251 -0.0234 -0.0405 0.0342 0.0767 0.0791 -0.0498 0.0161 -0.1768 -0.0249 -0.105 0.0107 0.0127 -0.0142 -0.0112 0.0532 0.0625">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5347">
        <HistogramWeakHypothesis predictionValues="0.2236 0.1338 0.0366 0.022 -0.0063 -0.0327 -0.0669 -0.0806 -0.0664 -0.0845 -0.0518 -0.021 -0.0293 -0.0156 -0.0483 0.0151 0.0645">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5381">
        <HistogramWeakHypothesis predictionValues="-0.2578 -0.2051 -0.2773 -0.1846 -0.0884 -0.0103 0.0063 0.0449 0.0166 0.0327 -0.0054 0.0156 -0.0923 -0.1748 -0.2271 -0.3179 -0.3428">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5552">
        <HistogramWeakHypothesis predictionValues="-0.0571 -0.0068 -0.0308 -0.0029 -0.0293 -0.0332 -0.0195 0.0635 -0.085 0.1196 0.0435 0.0532 -0.0132 -0.0757 -0.1323 -0.1279 -0.2222">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5571">
        <HistogramWeakHypothesis predictionValues="-0.144 -0.2266 -0.1929 -0.0532 -0.0605 -0.0308 0.043 0.0464 -0.0459 0.0581 0.0088 -0.0771 -0.0918 -0.1777 -0.2495 -0.1221 -0.1606">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5659">
        <HistogramWeakHypothesis predictionValues="0.2393 0.126 0.0703 0.0068 -0.082 -0.0781 -0.062 0.0146 -0.1763 0.0225 0.0063 0.0015 0.0098 0.0811 0.085 -0.0156 -0.0337">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5659">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.0342 -0.1079 -0.0142 -0.0039 -0.0112 -0.0381 0.1089 -0.1523 0.1123 -0.0098 -0.0122 -0.0059 -0.0508 -0.0508 -0.0386 -0.1357">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5557">
        <HistogramWeakHypothesis predictionValues="-0.1152 -0.103 -0.0933 -0.0786 -0.0278 -0.0059 -0.0181 0.1035 0.0225 0.1016 0.0386 0.0234 -0.0405 -0.0835 -0.1177 -0.1299 -0.2236">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5518">
        <HistogramWeakHypothesis predictionValues="0.0674 -0.1035 -0.0996 -0.1689 -0.1323 -0.0908 -0.0347 0.0391 -0.0425 0.0645 0.0464 0.0205 -0.0264 -0.0557 -0.1484 -0.1538 -0.2598">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5601">
        <HistogramWeakHypothesis predictionValues="-0.1348 -0.0112 0.001 -0.0117 0.0151 0.0537 0.084 0.103 -0.0864 0.0698 -0.0005 -0.0093 -0.0317 -0.0449 -0.0732 -0.1348 -0.2676">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.585">
        <HistogramWeakHypothesis predictionValues="-0.2427 -0.1787 -0.1626 -0.123 -0.0396 -0.0093 0.0581 0.0088 -0.0654 0.0376 0.0605 -0.0186 -0.0293 -0.0659 -0.1636 -0.2954 -0.4233">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5928">
        <HistogramWeakHypothesis predictionValues="0.2339 0.0903 0.0005 -0.0117 -0.0249 -0.0488 -0.0684 -0.0786 -0.1079 -0.0752 -0.0215 0.0029 0.0596 0.0791 0.0688 0.0425 -0.0264">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.583">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.2183 -0.1196 -0.124 -0.0977 -0.0054 0.0625 0.0518 -0.0659 0.0293 0.0151 -0.0679 -0.1294 -0.1641 -0.2319 -0.2197 -0.1011">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6064">
        <HistogramWeakHypothesis predictionValues="0.2368 0.1006 -0.0137 -0.0146 -0.0313 -0.0508 -0.0322 -0.0356 -0.0874 -0.0874 -0.0562 0.0146 0.0742 0.0488 0.0542 0.0337 0.0361">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6011">
        <HistogramWeakHypothesis predictionValues="-0.1509 -0.0293 -0.0366 0.0117 0.0215 0.0547 0.0522 0.0801 -0.062 0.0693 0.0381 0.0381 -0.0176 -0.0205 -0.0952 -0.1138 -0.2612">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6143">
        <HistogramWeakHypothesis predictionValues="-0.0366 0.0049 0.0361 0.0679 0.0708 0.0601 0.0103 -0.0874 0.1953 -0.0742 -0.0054 0.041 0.0449 0.0532 0.0835 0.0776 -0.0747">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6064">
        <HistogramWeakHypothesis predictionValues="-0.1484 -0.1426 -0.1289 -0.1226 -0.0908 -0.0254 0.0024 0.1108 0.0024 0.0752 0.0371 0.0249 -0.0386 -0.0649 -0.0664 -0.1245 -0.0923">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6133">
        <HistogramWeakHypothesis predictionValues="0.0088 -0.0439 0.0239 -0.0132 0.0322 0.0298 0.0645 0.0283 -0.104 0.106 0.0625 0.0234 -0.0381 -0.1064 -0.0918 -0.1245 -0.0864">
            <LRDFeature positionX="4" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6274">
        <HistogramWeakHypothesis predictionValues="-0.083 -0.1416 -0.106 0.0293 0.002 0.0161 0.0522 0.0869 -0.1831 0.0015 -0.0132 -0.0635 0.0444 0.0298 -0.0864 -0.1714 -0.2002">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.623">
        <HistogramWeakHypothesis predictionValues="-0.1055 -0.1177 -0.0908 -0.0459 -0.0771 -0.0078 -0.0103 0.0742 -0.002 0.1196 0.0391 0.0103 -0.0361 -0.0571 -0.082 -0.1563 -0.2456">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6421">
        <HistogramWeakHypothesis predictionValues="-0.1982 -0.085 -0.0605 -0.02 -0.001 0.0332 0.0132 0.0073 -0.0928 0.0298 0.0498 0.0767 0.0869 0.0474 0.0264 0.0269 -0.1162">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6431">
        <HistogramWeakHypothesis predictionValues="-0.0288 -0.0605 -0.042 -0.0415 -0.0527 -0.0054 0.0547 0.0474 0.1895 0.02 0.019 0.0034 -0.0479 -0.0879 -0.1211 -0.0952 -0.1089">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6426">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0801 -0.1284 -0.0664 -0.0908 -0.0146 0.0146 0.0962 -0.0176 0.0869 0.001 0.0146 -0.0186 -0.0732 -0.0972 -0.1748 -0.1494">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6509">
        <HistogramWeakHypothesis predictionValues="-0.1045 -0.0889 -0.0991 -0.1509 -0.063 -0.0801 -0.0664 -0.0127 -0.0786 0.0674 0.0103 0.0894 0.0371 0.0205 -0.0317 0.0088 0.1216">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6484">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.186 -0.1147 -0.0708 -0.0313 0.0244 0.0229 0.0698 0.0112 0.0518 0.0361 0.0356 -0.082 -0.0542 -0.1099 -0.1675 -0.2856">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6714">
        <HistogramWeakHypothesis predictionValues="0.2646 0.1816 0.0645 0 -0.0649 -0.022 -0.0566 0.0269 -0.1133 0.0332 -0.0591 -0.0127 0 0.0078 0.0791 0.103 0.0396">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6626">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.0493 0.0039 0.0107 0.0469 0.0586 -0.0029 0.0811 -0.123 0.0005 -0.0684 -0.0679 -0.0786 -0.0371 -0.041 0.0098 -0.1509">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6665">
        <HistogramWeakHypothesis predictionValues="0.0977 0.0571 0.1133 0.042 0.0825 0.0908 0.0791 0.0303 0.3672 -0.0352 -0.0269 -0.062 -0.0679 -0.0078 0.0566 0.125 0.0601">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6919">
        <HistogramWeakHypothesis predictionValues="0.1255 0.002 0.0776 0.1543 0.1782 0.1733 0.0649 0.0054 0.249 -0.0513 -0.0381 0.04 -0.0303 0.0361 0.084 0.0522 0.1343">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6392">
        <HistogramWeakHypothesis predictionValues="-0.231 -0.0244 -0.0366 0.0127 0.0195 0.0264 0.0244 0.0449 -0.1172 0.0342 0.0649 0.0596 0.0708 0.0879 0.0479 0.0376 -0.1963">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6431">
        <HistogramWeakHypothesis predictionValues="-0.2397 -0.0068 0.02 0.0215 -0.0029 0.0098 0.0171 0.0645 -0.0874 0.084 0.0562 0.021 0.0601 0.0693 0.0303 -0.019 -0.0659">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6655">
        <HistogramWeakHypothesis predictionValues="0.0215 0.1177 0.0898 0.0811 -0.0234 -0.1528 -0.083 0.0103 0.0996 0.0659 0.0283 -0.0005 0.0342 0.0576 0.1001 0.1406 0.0386">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.667">
        <HistogramWeakHypothesis predictionValues="-0.2153 -0.019 0.0073 0.0601 0.0776 0.0591 0.0586 0.0483 -0.061 -0.0015 0.019 0.0156 0.0112 0.0298 -0.0264 -0.0205 -0.1353">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6992">
        <HistogramWeakHypothesis predictionValues="-0.0005 -0.0107 -0.1104 -0.0996 -0.0269 -0.0381 -0.043 0.0474 -0.1255 0.1157 0.0996 0.0322 0.0742 -0.0054 -0.04 0.0459 -0.0063">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6953">
        <HistogramWeakHypothesis predictionValues="0.125 0.0029 -0.0669 -0.0029 0.0405 0.042 -0.0415 -0.0103 -0.2295 0.0352 -0.0698 -0.0278 0.0322 0.0542 0.1035 0.2202 0.3286">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7197">
        <HistogramWeakHypothesis predictionValues="-0.2788 -0.1821 -0.2153 -0.1445 -0.0659 0.0151 0.0552 0.0259 -0.0449 0.0117 0.061 -0.0171 -0.0771 -0.0918 -0.1782 -0.1982 -0.2817">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7368">
        <HistogramWeakHypothesis predictionValues="0.2031 0.0674 0.145 0.1123 0.0854 0.0566 -0.0303 -0.0352 -0.2183 -0.0322 -0.0112 -0.0098 0.043 0.0654 0.0791 -0.0449 -0.0596">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7197">
        <HistogramWeakHypothesis predictionValues="-0.1753 -0.02 -0.0298 0.0044 0.0225 0.0254 0.0059 -0.0034 -0.1338 0.0405 0.0132 0.0557 0.0293 0.0596 0.0615 0.0195 -0.1489">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7295">
        <HistogramWeakHypothesis predictionValues="-0.2329 -0.1987 -0.1299 -0.0923 -0.0693 -0.0049 0.0127 0.0444 -0.0278 0.0581 0.0386 0.0508 0.0054 0.0112 -0.0659 -0.1455 -0.2192">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7427">
        <HistogramWeakHypothesis predictionValues="0.1226 0.0425 0.0347 0.0269 -0.0811 -0.0708 -0.0454 -0.0454 0.1367 -0.0234 -0.002 -0.002 0 0.0591 0.1138 0.1323 0.2358">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7432">
        <HistogramWeakHypothesis predictionValues="-0.2012 -0.0225 0.043 0.0923 0.0889 0.0781 -0.0093 -0.0469 -0.2354 -0.0532 -0.0146 0.0317 0.0415 0.0698 0.0293 -0.0107 -0.1108">
            <LRDFeature positionX="4" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7549">
        <HistogramWeakHypothesis predictionValues="-0.0698 -0.0034 0.0171 -0.064 -0.0166 0.0122 0.0479 0.02 -0.1152 0.0215 0.0513 0.0049 -0.0122 -0.0288 -0.1279 -0.166 -0.3687">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7573">
        <HistogramWeakHypothesis predictionValues="0.062 0.064 0.0093 0.019 -0.0249 0.0044 0.0083 0.0645 -0.1978 0.063 -0.0752 -0.0522 -0.0234 -0.0269 -0.0342 0.104 0.1616">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7666">
        <HistogramWeakHypothesis predictionValues="0.1919 0.1528 0.103 0.0806 -0.0518 0.0244 -0.0093 -0.0239 -0.0571 -0.0361 -0.0566 -0.0454 -0.0723 -0.0464 0.0815 0.1362 0.1279">
            <LRDFeature positionX="2" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7441">
        <HistogramWeakHypothesis predictionValues="-0.0508 -0.1074 -0.1646 -0.1113 -0.0903 0.0186 0.0347 0.0659 0.0249 0.0479 0.0327 0.0527 -0.0093 -0.0645 -0.0986 -0.1914 -0.0923">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7598">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.1563 -0.0527 -0.0518 -0.0098 0.0459 0.0625 0.0229 -0.0313 0.0459 0.0566 0.0522 0.0391 -0.0225 -0.0225 -0.0972 -0.1846">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7563">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.0176 0.0332 -0.0146 0.0215 -0.1006 0.0088 0.0327 -0.1699 0.084 0.0513 -0.0464 -0.0278 -0.0532 -0.1079 -0.1143 -0.2383">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7798">
        <HistogramWeakHypothesis predictionValues="-0.207 -0.1367 -0.1606 -0.0869 -0.0767 -0.0376 0.0073 0.0229 -0.0601 0.0435 0.0464 -0.0371 -0.0381 -0.1538 -0.187 -0.2554 -0.1938">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7759">
        <HistogramWeakHypothesis predictionValues="0.0146 -0.0581 -0.1924 -0.1279 -0.1577 -0.0654 -0.0327 0.0313 -0.0625 0.0664 0.0356 -0.0498 -0.0913 -0.0942 -0.1382 -0.062 -0.145">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7925">
        <HistogramWeakHypothesis predictionValues="0.2529 0.0742 -0.002 -0.0732 -0.0684 -0.0317 -0.0332 0.0591 -0.1279 0.0898 0.0381 0.0386 -0.0186 -0.063 -0.0068 0.0454 0.0161">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8042">
        <HistogramWeakHypothesis predictionValues="-0.1113 0.0093 0.0508 0.0342 0.0151 -0.0264 -0.0142 -0.0088 -0.0303 -0.0586 -0.0117 -0.0679 0.0669 0.147 0.0981 0.1685 0.0991">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.811">
        <HistogramWeakHypothesis predictionValues="-0.2588 -0.2026 -0.083 0.0454 0.043 0.0225 0.0181 0.0146 -0.085 0.0195 0.0317 -0.0029 -0.0322 -0.1328 -0.1973 -0.25 -0.3247">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8218">
        <HistogramWeakHypothesis predictionValues="-0.0313 -0.125 -0.0029 0.0088 0.0957 0.0908 0.0337 -0.0015 0.1992 -0.0562 -0.0005 0.0654 0.0356 0.0156 0.1001 -0.0264 0.0361">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.813">
        <HistogramWeakHypothesis predictionValues="-0.3052 -0.3325 -0.1992 -0.1099 -0.0063 0.0034 0.021 0.0615 -0.0742 0.0195 0.0078 0.0088 -0.0024 -0.0669 -0.1665 -0.1621 -0.2114">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.812">
        <HistogramWeakHypothesis predictionValues="0.0747 0.1206 0.0869 0.1138 0.0986 0.0366 0.0029 -0.061 -0.2158 -0.0542 -0.0146 0.0181 0.0747 0.1357 0.0542 0.0249 -0.0234">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8291">
        <HistogramWeakHypothesis predictionValues="-0.2388 -0.2139 -0.1904 -0.0796 -0.0342 -0.0024 0.0288 0.0327 -0.0928 0.0181 0.0439 0.0103 -0.0313 -0.1099 -0.2466 -0.2549 -0.2466">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.833">
        <HistogramWeakHypothesis predictionValues="-0.0186 0.0103 -0.0093 0.0112 -0.0068 -0.021 -0.0752 -0.0229 0.0166 -0.0698 -0.0933 -0.0239 -0.0083 0.0488 0.042 0.168 0.1123">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8252">
        <HistogramWeakHypothesis predictionValues="0.1582 0.1035 0.0566 0.0137 -0.0991 -0.0225 -0.0303 0.0645 -0.1519 0.0791 -0.0161 0.0264 -0.0083 -0.0195 0.019 -0.0151 0.0005">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.835">
        <HistogramWeakHypothesis predictionValues="0.1221 0.0142 -0.0498 -0.0713 -0.0601 -0.0684 -0.0176 0.0845 -0.0435 0.0444 0.0151 -0.0659 -0.0293 -0.0713 -0.0947 -0.0376 -0.0176">
            <LRDFeature positionX="0" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8438">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.042 -0.0083 0.0283 0.0215 0.0845 0.0366 -0.0146 0.209 -0.0415 -0.0347 0.0313 0.0811 0.0557 0.1284 0.1089 0.144">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8345">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.0596 0.0142 0.0522 -0.0122 -0.0498 0.0518 0.0322 -0.1333 0.0181 -0.0117 -0.0806 0.0698 0.1025 0.0903 -0.042 -0.2544">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8315">
        <HistogramWeakHypothesis predictionValues="-0.043 -0.0488 -0.1479 -0.1592 -0.1045 -0.0923 -0.0176 0.0361 -0.0566 0.0479 0.0342 -0.0371 -0.0571 -0.1177 -0.2095 -0.1177 -0.0874">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8481">
        <HistogramWeakHypothesis predictionValues="0.0366 0.0581 0.0078 0.0142 0.0273 0.0005 -0.0571 -0.04 -0.1709 -0.0269 -0.0537 0.0156 0.0117 -0.0098 -0.0015 0.1284 0.165">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8672">
        <HistogramWeakHypothesis predictionValues="-0.2339 -0.1641 -0.1689 -0.0571 -0.0093 0.0322 0.0527 0.0137 -0.0947 -0.0034 0.043 0.0083 -0.0386 -0.1309 -0.2021 -0.2466 -0.3408">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8774">
        <HistogramWeakHypothesis predictionValues="0.293 0.2324 0.147 0.0059 0.0264 0.0107 -0.0151 -0.0352 -0.1206 -0.0059 0.0132 -0.0659 0.0088 -0.0054 0.0127 0.0591 0.0474">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8677">
        <HistogramWeakHypothesis predictionValues="0.104 0.103 0.1011 0.0762 0.0757 -0.0356 -0.0034 0.0068 0.0977 -0.0083 -0.042 -0.1089 0.0215 0.0693 0.0674 0.0791 0.0068">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8813">
        <HistogramWeakHypothesis predictionValues="0.0786 -0.0034 0.0059 -0.0303 -0.0396 -0.0059 -0.0127 0.0825 -0.1016 0.0771 0.0605 0.0361 -0.0098 -0.0684 -0.1021 -0.1143 -0.1372">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8833">
        <HistogramWeakHypothesis predictionValues="0.1123 0.0747 0.0034 0.0386 -0.0234 -0.0596 -0.0752 0.0059 -0.1343 -0.0005 -0.0215 0.0288 0.043 0.063 0.0254 0.0933 0.085">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8809">
        <HistogramWeakHypothesis predictionValues="-0.0737 -0.1445 -0.1528 -0.1084 -0.0791 -0.0728 -0.0029 0.0029 -0.0566 0.0684 0.042 -0.0195 -0.0488 -0.123 -0.2139 -0.1553 -0.1196">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8833">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.2207 -0.04 0.0332 0.0605 0.0234 0.0352 0.02 -0.167 0.0049 0.0146 -0.0225 -0.0229 0.0166 -0.1187 -0.1416 -0.2471">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8955">
        <HistogramWeakHypothesis predictionValues="-0.0039 0.0542 0.0952 0.1323 0.0308 0.0894 0.0391 -0.0308 0.0879 -0.0684 -0.0059 -0.0039 0.0288 0.0791 0.0947 0.0737 0.0581">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9063">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.0938 0.0068 0.0151 0.0459 -0.0117 -0.0327 -0.0381 -0.1172 -0.0435 -0.0894 -0.0005 0.0083 0.0059 -0.021 0.1001 0.1387">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9019">
        <HistogramWeakHypothesis predictionValues="0.2246 0.0864 0.0347 0.0376 0 -0.0547 -0.0342 -0.0713 -0.0083 -0.0581 -0.0298 -0.0483 -0.0244 -0.0337 -0.0493 -0.0308 0.0161">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9082">
        <HistogramWeakHypothesis predictionValues="0.0981 0.021 -0.0298 -0.0835 -0.0684 -0.0576 0.0132 0.0337 -0.1519 0.0342 -0.0376 0.0288 0.0273 0.0708 0.1074 0.083 0.1509">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9199">
        <HistogramWeakHypothesis predictionValues="0.1387 0.1543 0.083 0.0171 -0.0054 -0.0347 -0.0425 0.0024 -0.0103 -0.0249 -0.021 -0.0454 0.0601 0.0859 0.1675 0.1587 0.1177">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.917">
        <HistogramWeakHypothesis predictionValues="0.146 0.0996 0.1011 0.0791 0.0356 0.0005 -0.0112 -0.0449 -0.0947 -0.0244 -0.0259 -0.043 0.0396 0.1157 0.1455 0.0762 0.0127">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9072">
        <HistogramWeakHypothesis predictionValues="-0.1401 -0.041 -0.0156 -0.0317 -0.0366 0.0249 0.0098 0.0044 -0.062 0.0479 0.0103 0.0459 0.0532 0.0371 0.0522 0.0386 -0.0977">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.915">
        <HistogramWeakHypothesis predictionValues="-0.1284 -0.1875 -0.0942 -0.0615 -0.0605 0.0088 -0.0229 0.0396 -0.0112 0.0581 0.0381 0.0547 -0.0273 0.0288 -0.0259 -0.1206 -0.2139">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9307">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.248 -0.1943 -0.1357 -0.0459 0.0039 0.0405 0.0176 -0.0918 0.0156 0.0308 0.022 -0.0244 -0.0625 -0.1553 -0.3184 -0.2212">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9282">
        <HistogramWeakHypothesis predictionValues="-0.2056 -0.1582 -0.0864 -0.0757 -0.0571 -0.0049 0.001 0.0635 -0.0015 0.0781 0.0547 0.0303 -0.0352 -0.0283 -0.085 -0.1064 -0.2314">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9463">
        <HistogramWeakHypothesis predictionValues="-0.1426 -0.0688 -0.0527 -0.0503 0.0151 0.001 0.0586 0.0396 0 0.0322 0.0601 0.0776 0.0571 0.0562 0.0464 0 0">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9473">
        <HistogramWeakHypothesis predictionValues="-0.2412 -0.188 -0.1436 -0.0693 0.0371 -0.0063 0.0723 0.0269 0.0264 0.0195 0.019 -0.0181 0.0122 -0.0811 -0.2012 -0.1934 -0.144">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9653">
        <HistogramWeakHypothesis predictionValues="-0.1309 0.001 -0.021 -0.0337 -0.0142 -0.0635 -0.0352 -0.043 -0.1162 -0.0444 0.0098 -0.0122 0.0679 0.1064 0.0386 0.104 0.0791">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9624">
        <HistogramWeakHypothesis predictionValues="0.106 0.1553 0.1011 0.0562 0.0122 -0.0874 -0.0586 -0.001 0.0708 0.0415 0.0132 -0.064 0.001 0.064 0.0342 0.0415 0.0703">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9561">
        <HistogramWeakHypothesis predictionValues="-0.0791 -0.0615 -0.0059 0.0225 -0.0869 -0.0029 -0.0425 0.002 -0.085 0.0483 0 0.0903 0.0171 0.0264 -0.0913 -0.1274 -0.1426">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9551">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.0703 -0.0552 0.0474 0.04 -0.0645 -0.0278 -0.0176 -0.0889 0.0278 0.0708 0.0518 0.0586 -0.0088 -0.1143 -0.2036 -0.1147">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9648">
        <HistogramWeakHypothesis predictionValues="-0.1831 -0.0718 -0.166 -0.1377 -0.0728 -0.0796 -0.0059 0.0117 0.0034 0.0654 0.0234 -0.0278 -0.0767 -0.0967 -0.105 -0.0601 -0.1143">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9604">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.1216 -0.0796 -0.0547 -0.0674 -0.0098 0.0078 0.064 0.0093 0.083 0.0327 0.0161 -0.0356 -0.0508 -0.1064 -0.1821 -0.1836">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9722">
        <HistogramWeakHypothesis predictionValues="0.2075 0.0923 0.083 0.0176 -0.0894 -0.0415 -0.0225 0.0083 -0.1289 0.0317 -0.0122 0.0278 -0.0005 0.0298 0.0894 -0.0347 -0.1211">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9653">
        <HistogramWeakHypothesis predictionValues="-0.2163 -0.2095 -0.1255 -0.0454 -0.0547 0.0059 0.0527 0.0625 -0.1045 0.0254 0.0249 -0.0195 0.0049 -0.0127 -0.0972 -0.083 -0.0884">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9761">
        <HistogramWeakHypothesis predictionValues="-0.0586 -0.1523 -0.1455 -0.0581 -0.0669 0.002 0.0142 0.0864 -0.0088 0.0371 0.0088 0.0566 -0.0122 -0.0571 0.0322 -0.1294 -0.1191">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9863">
        <HistogramWeakHypothesis predictionValues="-0.187 -0.1304 -0.1167 -0.1475 -0.127 -0.0864 -0.0283 0.02 -0.0181 0.0488 0.0234 -0.0049 -0.0278 -0.0767 -0.1484 -0.1802 -0.0757">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.98">
        <HistogramWeakHypothesis predictionValues="0.1499 0.0737 0.0469 0.0127 -0.0239 0.0068 -0.0215 0.0522 -0.1577 0.0542 -0.02 -0.0693 -0.0356 -0.0615 -0.0503 0.0205 0.0225">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.98">
        <HistogramWeakHypothesis predictionValues="0.0254 0.1152 0.0586 0.0474 0.0527 0.041 -0.001 -0.02 -0.2168 0.0029 -0.0005 0.019 0.0874 0.0693 0.0107 -0.0972 -0.0645">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9868">
        <HistogramWeakHypothesis predictionValues="-0.0166 0.0635 -0.1455 -0.1479 -0.1133 -0.0898 -0.0137 0 -0.1372 0.0557 0.0391 0.0034 0.0005 -0.0518 -0.0732 0.0142 -0.1685">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9956">
        <HistogramWeakHypothesis predictionValues="0.2012 0.0791 0.084 0.0435 -0.0986 0.0044 0.0029 0.0137 -0.1069 -0.0322 0 -0.0283 -0.0273 0.043 0.0576 0.0552 0.0576">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9878">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.1548 -0.0483 0.0586 0.061 0.0088 0.0083 0.041 0.1001 -0.0581 -0.085 -0.0903 -0.0269 -0.0186 -0.0078 0.0596 -0.0352">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9966">
        <HistogramWeakHypothesis predictionValues="0.0947 0.0776 0 0.0552 0.0527 -0.0195 -0.0273 -0.0547 0.04 -0.0024 -0.0332 -0.0552 0.0757 0.063 0.1333 0.1768 0.1963">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9941">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.1626 -0.1299 -0.0464 -0.0723 -0.0332 0.0093 0.0718 0.001 0.0474 0.0459 0.0122 0.0098 -0.0195 -0.0068 -0.1035 -0.0435">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0078">
        <HistogramWeakHypothesis predictionValues="-0.0654 -0.0229 -0.1099 -0.1128 -0.1484 -0.0591 -0.0645 0.0381 -0.043 0.0684 0.0259 0.04 -0.0171 0.0083 -0.0283 -0.0381 -0.0171">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9937">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.0264 0.0215 0.0684 0.0366 0.0435 0.0313 0.0459 -0.0615 0.0273 0.0068 0.0044 0.0347 0.0322 0.0093 0.0093 -0.1323">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0215">
        <HistogramWeakHypothesis predictionValues="-0.1807 -0.2275 -0.1289 -0.0654 -0.019 0.0313 0.0254 0.0098 -0.0879 0.0054 0.0522 0.0054 -0.0757 -0.0483 -0.1636 -0.2729 -0.2603">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0283">
        <HistogramWeakHypothesis predictionValues="-0.1553 -0.0933 0.0234 0.1104 0.0322 -0.0605 -0.0264 -0.0024 -0.0728 -0.0181 -0.0176 -0.0225 0.019 0.0845 0.103 0.1113 -0.0522">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0391">
        <HistogramWeakHypothesis predictionValues="0.1597 0.1367 0.1104 0.0039 -0.0288 -0.0039 -0.0186 -0.0083 -0.0503 -0.0132 -0.0352 -0.0186 -0.0576 0.0576 0.0547 0.0767 0.1782">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0352">
        <HistogramWeakHypothesis predictionValues="-0.0176 0.0708 0.0908 0.1362 0.0527 -0.0435 -0.0068 -0.0264 -0.0176 -0.0283 -0.0298 -0.0542 0.001 0.0371 0.0591 0.0356 -0.1504">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0259">
        <HistogramWeakHypothesis predictionValues="-0.0962 -0.1245 -0.1553 -0.1074 -0.0176 0.0151 0.0181 0.0371 -0.02 0.0747 0.0234 0.0337 -0.0537 -0.0107 0.0352 -0.0483 -0.0718">
            <LRDFeature positionX="4" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0415">
        <HistogramWeakHypothesis predictionValues="-0.2002 -0.2456 -0.1436 -0.0444 -0.0181 0.0249 0.0229 0.0156 -0.1089 0.0044 0.0454 0 -0.0234 -0.0679 -0.2466 -0.2627 -0.0244">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0513">
        <HistogramWeakHypothesis predictionValues="-0.2007 -0.2266 -0.1646 -0.0947 -0.0186 0.0137 0.0386 0.0059 -0.1084 0.0137 0.0288 0.0313 -0.0239 -0.1045 -0.1748 -0.1982 -0.1465">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.062">
        <HistogramWeakHypothesis predictionValues="-0.1465 -0.0488 -0.0161 0.0313 0.0264 0.0146 -0.0127 -0.0454 0.3481 0.02 0.0088 0.021 -0.0044 -0.0952 0.0093 -0.1484 -0.1226">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0527">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.1279 -0.1108 -0.0674 -0.0034 -0.0381 0.0176 0.0503 0.0518 0.0459 -0.0112 -0.0039 -0.0635 -0.0459 -0.1733 -0.1797 -0.249">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.064">
        <HistogramWeakHypothesis predictionValues="-0.1782 -0.1294 -0.106 -0.0669 -0.043 -0.0596 0.0024 0.0322 -0.0117 0.0557 0.0283 0.002 -0.0381 -0.0747 -0.1377 -0.1938 -0.2148">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0737">
        <HistogramWeakHypothesis predictionValues="0.2153 0.0322 -0.0142 -0.0068 -0.0342 -0.0181 -0.0181 -0.0508 -0.1416 -0.0566 -0.0142 0.0112 0.0425 0.0591 0.0649 0.0479 -0.0776">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.085">
        <HistogramWeakHypothesis predictionValues="0.2471 0.1621 0.0547 0.0234 0.002 -0.02 -0.0142 -0.0029 -0.1079 -0.0107 -0.0024 -0.0205 -0.0083 -0.0229 -0.0732 0.0732 0.085">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0659">
        <HistogramWeakHypothesis predictionValues="-0.0581 0.0664 0.0601 0.0723 0.0557 -0.0342 0.0059 -0.0327 -0.0703 -0.0527 -0.0107 -0.0557 0.0518 0.0723 0.0879 0.1021 0.0923">
            <LRDFeature positionX="12" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.061">
        <HistogramWeakHypothesis predictionValues="0.0073 0.0068 0.105 0.0991 0.0591 0.0679 -0.0034 -0.0493 0.186 -0.0439 -0.02 0.0713 0.0776 0.0542 0.064 0.0342 -0.1089">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.043">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.1274 -0.0918 -0.0747 -0.0425 -0.0029 0 0.083 0.085 0.0425 0.043 0.0117 0.0205 -0.0103 -0.0557 -0.1162 -0.2642">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0513">
        <HistogramWeakHypothesis predictionValues="0.0132 -0.0313 -0.126 -0.0708 -0.0962 -0.1011 -0.0332 0.019 0.1343 0.0298 0.02 -0.0278 -0.0229 -0.0176 -0.0674 0.0132 -0.1338">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0586">
        <HistogramWeakHypothesis predictionValues="-0.3228 -0.2388 -0.1377 -0.0884 -0.0098 0.0352 0.0659 0.021 -0.1299 -0.0039 0.0054 -0.0444 -0.0171 -0.0991 -0.1509 -0.1787 -0.1226">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0679">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.0186 -0.0542 -0.0078 -0.0283 -0.0122 0.0293 0.0439 -0.0259 0.0234 0.0068 0.0049 -0.0601 -0.1343 -0.1616 -0.3174 -0.3774">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0815">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.2876 -0.2378 -0.0757 -0.0239 -0.0132 0.0356 0.0444 -0.0996 0.0142 0.0332 -0.0107 -0.0615 -0.0107 -0.0508 -0.0527 -0.1943">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0815">
        <HistogramWeakHypothesis predictionValues="-0.1934 -0.1011 -0.168 -0.0732 -0.0864 -0.0449 -0.0103 0.0171 -0.0518 0.0542 0.0361 -0.0166 -0.0596 -0.0952 -0.2065 -0.1763 -0.146">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.083">
        <HistogramWeakHypothesis predictionValues="0.1504 0.1328 0.0405 0.0195 -0.0093 -0.0327 -0.0181 -0.0654 -0.0576 -0.0737 -0.0493 -0.0483 -0.0146 0.0239 0.0615 0.1064 0.0962">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0806">
        <HistogramWeakHypothesis predictionValues="-0.2271 -0.2363 -0.0947 -0.0376 -0.0249 0.0088 0.0313 0.0571 -0.0015 0.0371 0.0288 0.0117 0.0073 -0.0376 -0.0688 -0.1626 -0.2168">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0942">
        <HistogramWeakHypothesis predictionValues="-0.1172 -0.2505 -0.1553 -0.0518 -0.0654 -0.0454 0.002 0.0205 -0.019 0.0552 0.0288 -0.0161 -0.0635 -0.1069 -0.0962 -0.2417 -0.0815">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0923">
        <HistogramWeakHypothesis predictionValues="-0.1548 -0.0127 0.0615 0.0479 0.041 0.0112 -0.0122 -0.0205 -0.209 0.0107 -0.0107 0.04 0.0864 0.0723 0.042 -0.0244 -0.1162">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0884">
        <HistogramWeakHypothesis predictionValues="-0.2368 -0.0669 0.0029 0.0293 0.0625 0.0645 0.0117 0.0044 -0.1191 -0.0581 -0.0688 -0.0034 0.0386 0.0752 0.0742 0.0049 -0.1323">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1064">
        <HistogramWeakHypothesis predictionValues="-0.1689 -0.1548 0.0063 0.0796 0.0215 -0.0171 0.022 -0.0142 -0.1465 -0.0176 0.0063 -0.0396 0 0.1001 0.0693 0.0273 -0.2744">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1245">
        <HistogramWeakHypothesis predictionValues="-0.2627 -0.1729 -0.1401 -0.0405 -0.0171 0.0117 0.0313 0.0176 -0.0708 0.021 0.0317 0.0137 -0.0635 -0.1074 -0.2153 -0.2817 -0.1367">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1328">
        <HistogramWeakHypothesis predictionValues="-0.1563 -0.0137 -0.0156 0.021 0.0039 -0.0059 0.0029 -0.0708 0.1108 -0.0542 -0.0122 0.0659 0.0601 0.0674 0.0649 0.1001 0.02">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1294">
        <HistogramWeakHypothesis predictionValues="-0.0444 -0.0181 -0.0449 0.0225 0.0332 0.04 -0.0337 0.0244 -0.2163 0.0239 -0.063 0.0679 0.0542 0.0073 -0.0049 -0.001 -0.0454">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1348">
        <HistogramWeakHypothesis predictionValues="-0.2725 -0.1626 -0.1235 -0.0493 0.0234 0.0337 0.0239 0.0469 -0.0376 -0.0093 -0.021 -0.0923 -0.082 -0.1099 -0.2588 -0.1606 -0.0566">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1431">
        <HistogramWeakHypothesis predictionValues="-0.1831 -0.3286 -0.2114 -0.0327 -0.0439 -0.0244 0.0215 0.0176 -0.0718 0.02 0.0264 0.0146 0.0278 -0.0288 -0.1899 -0.1733 -0.1685">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1494">
        <HistogramWeakHypothesis predictionValues="-0.0952 -0.1069 -0.1309 -0.0601 0.0117 0.0278 0.0371 0.0801 0.043 0.0376 -0.0034 0.0049 -0.0176 -0.0508 -0.0596 -0.0474 0.0337">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1587">
        <HistogramWeakHypothesis predictionValues="-0.1548 -0.3506 -0.1846 -0.0879 -0.0127 0.0049 0.0181 -0.0063 0.0361 0.0264 0.0547 -0.0039 -0.0112 -0.0688 -0.1963 -0.1021 -0.1523">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1631">
        <HistogramWeakHypothesis predictionValues="-0.1719 -0.1123 -0.0625 0.0049 0.0322 -0.019 -0.0234 0.0742 0.0605 0.0767 0.0078 -0.063 -0.0479 -0.0186 -0.0171 -0.0483 -0.0776">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1641">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.085 -0.0269 0.0044 0.0166 0.02 0.0366 0.0645 -0.0142 -0.0322 -0.062 -0.0747 -0.0405 0.0654 0.0083 0.1396 0.1094">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1807">
        <HistogramWeakHypothesis predictionValues="0.1216 0.02 -0.0239 -0.0298 0.0049 -0.0576 -0.0723 -0.0327 -0.0483 -0.0151 0.019 0.042 0.043 0.0093 -0.0146 0.0801 0.127">
            <LRDFeature positionX="4" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1743">
        <HistogramWeakHypothesis predictionValues="0.1372 0.062 -0.0786 -0.0615 -0.0015 -0.0166 -0.0386 0.0483 -0.1035 0.0767 -0.0254 -0.0098 -0.0186 -0.0107 0.0132 0.0654 0.0928">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1831">
        <HistogramWeakHypothesis predictionValues="-0.1572 -0.0923 -0.0625 -0.0156 -0.0361 -0.002 0.0317 0.042 0.0303 0.0547 0.0264 0.0063 -0.0415 -0.0356 -0.061 -0.1523 -0.2192">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
