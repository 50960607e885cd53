<WaldBoostClassifier classifierName="rankface faces" sizeX="28" sizeY="28" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="5" threshold="7.7" faceBox="0.0714 0.0714 0.8572 0.8572" liftShadows="1">
    <stage posT="1e+50" negT="-0.8335">
        <HistogramWeakHypothesis predictionValues="0.6499 0.7773 0.6714 0.5562 0.4541 0.2412 -0.1172 -0.0464 -1.062 -0.375 -0.7329 -0.6348 -0.6982 -0.7627 -0.8335 -0.7881 -0.9194">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.1104">
        <HistogramWeakHypothesis predictionValues="-0.8208 -0.627 -0.6021 -0.5313 -0.4756 -0.4697 -0.4858 -0.3423 -1.0146 -0.1772 -0.1616 0.0405 0.1577 0.3003 0.5107 0.8159 1.0537">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.0273">
        <HistogramWeakHypothesis predictionValues="-1.3232 -1.2578 -1.3091 -1.0469 -0.7964 -0.5679 -0.395 -0.0767 -0.4912 0.2852 0.3291 0.3916 0.3335 0.2158 0.0967 0.1357 -0.022">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.082">
        <HistogramWeakHypothesis predictionValues="0.4961 0.5806 0.438 0.3862 0.3276 0.2368 -0.0361 0.0015 -0.8105 -0.2856 -0.6206 -0.5195 -0.5317 -0.584 -0.5513 -0.6211 -0.7627">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.0273">
        <HistogramWeakHypothesis predictionValues="0.5425 0.7041 0.1509 0.3096 0.0874 -0.1812 -0.0454 -0.1055 -0.8276 -0.1343 -0.1548 -0.417 -0.2881 -0.3018 -0.5723 -0.291 -0.3159">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.9438">
        <HistogramWeakHypothesis predictionValues="-1.1514 -1.1924 -0.9702 -0.7788 -0.4956 -0.2832 -0.0464 0.1558 -0.3359 0.332 0.3188 0.2798 0.2266 0.1201 -0.0229 -0.1523 -0.0786">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8979">
        <HistogramWeakHypothesis predictionValues="-0.2251 -0.4136 -0.3501 -0.2813 -0.2734 -0.2886 -0.251 -0.1772 -0.6851 -0.0747 0.1079 0.2349 0.4097 0.5996 0.6245 0.4927 0.3438">
            <LRDFeature positionX="8" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8794">
        <HistogramWeakHypothesis predictionValues="-0.3701 -0.4487 -0.6436 -0.6445 -0.5049 -0.48 -0.0684 0.1221 -0.2681 0.4077 0.0776 -0.29 -0.3047 -0.479 -0.5889 -0.312 -0.4751">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.8076">
        <HistogramWeakHypothesis predictionValues="-0.2163 -0.3882 -0.3433 -0.1431 -0.0234 0.0068 0.1626 0.3564 -0.6177 0.1382 -0.0054 -0.1343 -0.1514 -0.1948 -0.2861 -0.3838 -0.2524">
            <LRDFeature positionX="20" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7808">
        <HistogramWeakHypothesis predictionValues="-0.3569 -0.4717 -0.5874 -0.5532 -0.4927 -0.4312 -0.1147 0.0815 -0.2422 0.374 0.0469 -0.2046 -0.2822 -0.4004 -0.4741 -0.2871 -0.3496">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7588">
        <HistogramWeakHypothesis predictionValues="-0.4526 -0.2095 -0.25 -0.0435 0.0708 0.1641 0.2046 0.374 -0.2383 0.1577 -0.1733 -0.2969 -0.439 -0.6104 -0.6958 -0.7153 -0.8672">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7017">
        <HistogramWeakHypothesis predictionValues="-0.3892 -0.4746 -0.4019 -0.3066 -0.2651 -0.0625 0.083 0.356 -0.1479 0.3481 0.1465 0.0005 -0.2095 -0.355 -0.4258 -0.5801 -0.52">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6875">
        <HistogramWeakHypothesis predictionValues="-0.145 -0.1274 -0.0962 -0.1929 -0.1836 -0.272 -0.2539 -0.252 -0.564 -0.0078 0.1318 0.2178 0.2983 0.3584 0.3667 0.3359 0.2114">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6445">
        <HistogramWeakHypothesis predictionValues="-0.5508 -0.5122 -0.4448 -0.3608 -0.2764 -0.1133 0.0352 0.2817 -0.207 0.3457 0.1787 0.0469 -0.1152 -0.2114 -0.2783 -0.4102 -0.438">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5679">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.2339 -0.125 -0.0601 0.0767 0.1489 0.2407 0.2866 -0.1504 0.1719 0.0557 -0.0718 -0.2285 -0.5151 -0.6895 -0.8398 -0.9067">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5366">
        <HistogramWeakHypothesis predictionValues="-0.3838 -0.5464 -0.4165 -0.2251 -0.123 -0.0527 0.1387 0.3228 -0.2793 0.1255 -0.0859 -0.3105 -0.3135 -0.376 -0.4814 -0.5522 -0.2017">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5259">
        <HistogramWeakHypothesis predictionValues="-0.1748 -0.3408 -0.4961 -0.5063 -0.4648 -0.4194 -0.2896 -0.1772 -0.3691 0.2109 0.1792 0.1484 0.0723 -0.0059 -0.1533 -0.1606 -0.3091">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4766">
        <HistogramWeakHypothesis predictionValues="-0.2407 -0.2173 -0.064 0.0449 -0.0137 0.0576 0.2354 0.1704 -0.5122 -0.1084 -0.1768 -0.2378 -0.3027 -0.2773 -0.291 -0.3164 -0.2026">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4419">
        <HistogramWeakHypothesis predictionValues="-0.4448 -0.5137 -0.4302 -0.3916 -0.2881 -0.1455 -0.0107 0.2363 -0.1475 0.2788 0.1157 0.0508 -0.0728 -0.124 -0.2036 -0.4014 -0.4927">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3945">
        <HistogramWeakHypothesis predictionValues="-0.5752 -0.4629 -0.5352 -0.3843 -0.2407 -0.2236 0.0415 0.2192 -0.1958 0.1221 0.0156 -0.1958 -0.2925 -0.4292 -0.4297 -0.3804 -0.4048">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3384">
        <HistogramWeakHypothesis predictionValues="-0.2402 -0.6245 -0.7051 -0.4922 -0.2241 -0.103 0.0942 0.2197 -0.1636 0.144 0.021 -0.1504 -0.2373 -0.4219 -0.6177 -0.6382 -0.2769">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3081">
        <HistogramWeakHypothesis predictionValues="0.4727 0.5225 0.4346 0.3018 0.1724 -0.0425 -0.0562 -0.1367 -0.5083 -0.167 -0.126 -0.0522 0.0122 0.0996 0.0518 0.0342 -0.1113">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2939">
        <HistogramWeakHypothesis predictionValues="-0.4072 -0.4443 -0.3472 -0.335 -0.1885 -0.1001 0.0874 0.1367 -0.2324 0.2236 0.0239 -0.1108 -0.2261 -0.3208 -0.4092 -0.4902 -0.4995">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2583">
        <HistogramWeakHypothesis predictionValues="0.1709 0.1045 0.0493 -0.0317 -0.0459 -0.0723 -0.1138 -0.1533 -0.3896 -0.1787 -0.0269 0.0503 0.2285 0.3467 0.416 0.4839 0.5483">
            <LRDFeature positionX="12" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2485">
        <HistogramWeakHypothesis predictionValues="0.3569 0.187 0.0112 -0.0322 -0.0513 -0.1206 -0.1411 -0.1611 -0.2881 -0.1563 -0.1851 -0.1729 -0.1519 -0.1353 -0.0903 -0.02 0.0859">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2393">
        <HistogramWeakHypothesis predictionValues="-0.4399 -0.21 -0.1318 -0.0103 0.0684 0.084 0.207 0.2661 -0.0708 0.168 0.1284 0.019 -0.0234 -0.064 -0.2368 -0.293 -0.603">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2139">
        <HistogramWeakHypothesis predictionValues="-0.4316 -0.5313 -0.4004 -0.3394 -0.2285 -0.0894 0.0166 0.187 -0.0864 0.2549 0.1138 0.0581 -0.0596 -0.1577 -0.1318 -0.2759 -0.3276">
            <LRDFeature positionX="6" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1782">
        <HistogramWeakHypothesis predictionValues="0.1279 0.0249 -0.106 -0.0811 -0.0313 -0.0459 -0.1738 -0.1045 -0.3789 -0.0991 -0.1313 0.0342 0.103 0.1509 0.2036 0.3628 0.4717">
            <LRDFeature positionX="4" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.165">
        <HistogramWeakHypothesis predictionValues="-0.4819 -0.3789 -0.3579 -0.2842 -0.2051 -0.0708 0.0049 0.1816 -0.0977 0.2168 0.1187 0.0518 -0.062 -0.1792 -0.25 -0.3906 -0.4268">
            <LRDFeature positionX="18" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0991">
        <HistogramWeakHypothesis predictionValues="-0.2534 -0.499 -0.563 -0.4399 -0.1953 -0.062 0.0693 0.1558 -0.083 0.1191 0.0474 -0.1216 -0.2852 -0.501 -0.6333 -0.6484 -0.2373">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0654">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.001 0.0225 0.0889 0.083 0.0952 0.1147 0.1133 -0.5298 0.0347 0.0151 -0.0649 -0.1636 -0.2529 -0.291 -0.3184 -0.2407">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0527">
        <HistogramWeakHypothesis predictionValues="0.4487 0.2676 0.1689 -0.0693 -0.229 -0.145 -0.1235 -0.0449 -0.271 0.127 0.0732 0.1348 0.1206 0.186 0.166 0.2061 0.2969">
            <LRDFeature positionX="16" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.04">
        <HistogramWeakHypothesis predictionValues="-0.2681 -0.418 -0.457 -0.3589 -0.2813 -0.2173 -0.0454 0.0747 -0.0645 0.1792 0.064 -0.104 -0.1807 -0.2817 -0.4263 -0.3813 -0.2959">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0254">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.2397 -0.2559 -0.2441 -0.1958 -0.0708 0.0322 0.1411 -0.2231 0.2305 0.1235 0.0879 -0.0454 -0.1489 -0.1958 -0.2241 -0.2729">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0146">
        <HistogramWeakHypothesis predictionValues="-0.4351 -0.2993 -0.2485 -0.123 -0.0459 0.0059 -0.0225 0.2041 -0.1665 0.1992 0.0083 0.0303 -0.021 -0.1099 -0.2456 -0.2524 -0.4634">
            <LRDFeature positionX="8" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0449">
        <HistogramWeakHypothesis predictionValues="0.4175 0.3218 0.2354 0.1104 0.0166 -0.0449 -0.1597 -0.0181 -0.4497 -0.0283 -0.1436 -0.0088 0.0161 0.1167 0.1802 0.3311 0.3267">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0684">
        <HistogramWeakHypothesis predictionValues="0.5898 0.2871 0.1719 0.1274 0.0728 0.0063 -0.0356 -0.0918 -0.3574 -0.1602 -0.166 -0.167 -0.1689 -0.0981 -0.0708 -0.1611 -0.0215">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0923">
        <HistogramWeakHypothesis predictionValues="0.3623 0.2495 0.1611 0.1128 0.042 -0.0288 -0.1509 -0.0132 -0.4316 -0.0415 -0.168 -0.0068 0.019 0.1563 0.209 0.2368 0.3252">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0884">
        <HistogramWeakHypothesis predictionValues="-0.1606 -0.3491 -0.3267 -0.3276 -0.25 -0.2056 -0.0786 0.0977 -0.0605 0.2046 0.0376 -0.1104 -0.1362 -0.2324 -0.3047 -0.1816 -0.2456">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1274">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.4507 -0.3652 -0.2002 -0.0146 0.0488 0.1177 0.1279 -0.1396 0.0483 -0.0415 -0.1958 -0.3081 -0.4653 -0.6465 -0.5293 -0.2104">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1523">
        <HistogramWeakHypothesis predictionValues="0.4126 0.311 0.1846 0.1587 0.123 0.0542 -0.126 -0.0776 -0.2861 -0.104 -0.1494 -0.0527 -0.0547 -0.0752 -0.1294 -0.0327 0.0566">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1431">
        <HistogramWeakHypothesis predictionValues="0.1797 0.252 0.2017 0.2642 0.2329 0.1934 0.1284 0.0913 -0.1899 -0.0908 -0.1289 -0.2285 -0.0854 0.0186 0.0288 -0.0146 -0.0933">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1821">
        <HistogramWeakHypothesis predictionValues="-0.2192 -0.2471 -0.397 -0.2061 -0.0732 0.001 0.0684 0.1802 -0.2021 0.0327 0.0186 -0.0923 -0.1719 -0.2896 -0.3735 -0.5039 -0.4253">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1919">
        <HistogramWeakHypothesis predictionValues="-0.354 -0.3931 -0.4214 -0.2905 -0.2266 -0.1157 0.0308 0.1558 -0.1343 0.0996 0.0728 -0.0708 -0.103 -0.186 -0.3105 -0.3042 -0.2603">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2163">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.2495 -0.207 -0.1445 -0.2119 -0.0459 -0.0112 0.1084 -0.1509 0.124 0.0884 0.1172 0.043 -0.0933 -0.1982 -0.3335 -0.4395">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2417">
        <HistogramWeakHypothesis predictionValues="-0.2256 -0.3032 -0.2534 -0.2554 -0.1724 -0.0884 -0.0308 0.1387 -0.0005 0.2031 0.0601 0.0547 -0.0254 -0.0776 -0.127 -0.2134 -0.1836">
            <LRDFeature positionX="22" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2578">
        <HistogramWeakHypothesis predictionValues="-0.2061 -0.3345 -0.2627 -0.1045 -0.0723 -0.0977 0.1113 0.1963 -0.1138 0.0752 0.0005 -0.0928 -0.1978 -0.187 -0.2773 -0.2861 -0.2207">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2676">
        <HistogramWeakHypothesis predictionValues="-0.252 -0.0972 -0.0845 -0.002 0.0259 0.0894 0.168 0.1904 -0.0977 0.1113 0.0571 -0.0703 -0.0981 -0.1396 -0.2764 -0.3062 -0.4966">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2935">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.145 -0.0859 -0.064 0.0352 0.0938 0.1401 0.2148 -0.1382 0.1045 -0.0044 -0.0806 -0.1626 -0.269 -0.3354 -0.4141 -0.4746">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3252">
        <HistogramWeakHypothesis predictionValues="0.3535 0.2031 0.0415 0.0068 -0.0083 -0.083 -0.1152 -0.1177 -0.2563 -0.0654 -0.0928 -0.0435 0.0244 0.0635 0.1323 0.3042 0.3369">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3208">
        <HistogramWeakHypothesis predictionValues="-0.123 -0.2598 -0.2539 -0.2319 -0.2056 -0.1416 0.104 0.0947 -0.3315 0.0513 0.0679 0.0757 0.0327 0.0518 -0.0034 -0.021 -0.0156">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3672">
        <HistogramWeakHypothesis predictionValues="-0.1172 -0.4497 -0.5088 -0.3384 -0.2363 -0.1382 0.0391 0.085 -0.1392 0.0664 0.0977 -0.0093 -0.061 -0.3052 -0.4106 -0.4658 -0.1968">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3877">
        <HistogramWeakHypothesis predictionValues="-0.4341 -0.3984 -0.4111 -0.2456 -0.1079 -0.0747 0.0425 0.1138 -0.1533 0.1147 0.0713 -0.0449 -0.0786 -0.1616 -0.2749 -0.2656 -0.2979">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3999">
        <HistogramWeakHypothesis predictionValues="-0.2207 -0.2666 -0.314 -0.1934 -0.1299 -0.1377 -0.001 0.1377 0.0801 0.1245 -0.0288 -0.1216 -0.1514 -0.2134 -0.2339 -0.1968 -0.1699">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4175">
        <HistogramWeakHypothesis predictionValues="-0.2944 -0.1733 -0.2173 -0.1572 -0.1084 -0.0767 0.0205 0.189 -0.0308 0.1802 0.0767 -0.021 -0.1001 -0.1499 -0.1494 -0.2119 -0.2485">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4141">
        <HistogramWeakHypothesis predictionValues="-0.2505 -0.1426 -0.1597 -0.0874 -0.0908 -0.0552 -0.0112 0.0786 -0.0381 0.0859 0.1416 0.144 0.1836 0.124 0.0811 0.0737 -0.1777">
            <LRDFeature positionX="6" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4336">
        <HistogramWeakHypothesis predictionValues="0.0234 -0.0996 -0.1025 0.0508 0.1553 0.1758 -0.0239 0.0679 -0.2017 -0.0166 -0.2124 -0.1328 -0.1431 -0.248 -0.27 -0.188 -0.2051">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4546">
        <HistogramWeakHypothesis predictionValues="-0.1699 -0.249 -0.1963 -0.1812 -0.1426 -0.125 -0.0322 0.1123 0.0752 0.1777 -0.0415 -0.1333 -0.1255 -0.1851 -0.228 -0.1924 -0.1045">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4702">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.3389 -0.2178 -0.04 0.0332 -0.062 -0.0381 -0.0024 -0.3735 0.0962 0.1372 0.0586 0.0737 0.0449 -0.0728 -0.2109 -0.2207">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.479">
        <HistogramWeakHypothesis predictionValues="-0.1104 -0.1313 -0.0596 -0.0259 0.0352 0.064 0.0625 0.0942 -0.0938 0.1182 0.1172 -0.0166 -0.0952 -0.1772 -0.3389 -0.3652 -0.3584">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5103">
        <HistogramWeakHypothesis predictionValues="0.2568 0.2378 0.082 0.0405 -0.0132 -0.0757 -0.1157 -0.1445 -0.2959 -0.0986 -0.1113 -0.041 0.0264 -0.0347 -0.1089 -0.0908 -0.2314">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.521">
        <HistogramWeakHypothesis predictionValues="0.3638 0.2402 0.124 0.0024 -0.0435 -0.0864 -0.0908 -0.0635 -0.2461 -0.0796 -0.1055 -0.0405 -0.0327 0.0923 0.1782 0.3159 0.3247">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5396">
        <HistogramWeakHypothesis predictionValues="0.2007 0.1519 0.0391 -0.0054 -0.001 -0.0146 -0.0981 -0.0371 -0.1987 -0.062 -0.1021 -0.0747 0.0078 -0.022 0.0771 0.2173 0.4102">
            <LRDFeature positionX="6" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5376">
        <HistogramWeakHypothesis predictionValues="-0.2505 -0.3813 -0.3389 -0.271 -0.2339 -0.1279 -0.0796 0.0054 -0.1196 0.0923 0.0977 0.1108 0.0674 0.0718 0.0405 -0.1128 -0.1919">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5757">
        <HistogramWeakHypothesis predictionValues="-0.2104 -0.4731 -0.3789 -0.3271 -0.1831 -0.0439 0.0313 0.0835 -0.1216 0.0674 0.0693 -0.0396 -0.1157 -0.2798 -0.5288 -0.5356 -0.2129">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5918">
        <HistogramWeakHypothesis predictionValues="-0.3257 -0.2944 -0.2061 -0.1318 -0.1509 -0.0757 0.021 0.1138 -0.0093 0.1631 0.0874 0.0117 -0.0083 -0.0825 -0.1748 -0.3062 -0.3936">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6064">
        <HistogramWeakHypothesis predictionValues="-0.0986 -0.0991 -0.0107 -0.062 -0.1104 -0.1841 -0.085 0.0386 0.2266 0.0581 0.0303 0.0205 -0.0034 0.0088 -0.0317 -0.0005 -0.1431">
            <LRDFeature positionX="0" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5972">
        <HistogramWeakHypothesis predictionValues="-0.2227 -0.2349 -0.229 -0.2104 -0.1411 -0.0293 0.0635 0.1445 -0.0479 0.1426 0.0708 0.0674 -0.0337 -0.0898 -0.1304 -0.1484 -0.144">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6211">
        <HistogramWeakHypothesis predictionValues="-0.2251 -0.3047 -0.2993 -0.2607 -0.1045 -0.0415 0.041 0.085 -0.1333 0.0928 0.0601 -0.0244 -0.0835 -0.168 -0.2612 -0.3047 -0.4521">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6265">
        <HistogramWeakHypothesis predictionValues="-0.2407 -0.1353 -0.249 -0.1738 -0.1606 -0.1191 0.0278 0.1089 -0.0737 0.0903 0.0513 -0.0488 -0.1807 -0.2271 -0.2407 -0.2358 -0.1948">
            <LRDFeature positionX="22" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6406">
        <HistogramWeakHypothesis predictionValues="-0.1201 -0.0698 -0.1445 -0.0791 -0.0679 0.0103 0.0161 0.1089 -0.0879 0.1753 0.0884 0.0503 -0.0029 -0.0508 -0.2017 -0.1748 -0.333">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6694">
        <HistogramWeakHypothesis predictionValues="-0.3066 -0.2524 -0.2944 -0.2148 -0.1274 -0.0322 0.0615 0.064 -0.0957 0.0596 0.0186 -0.1094 -0.2456 -0.3896 -0.4595 -0.4341 -0.2417">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6753">
        <HistogramWeakHypothesis predictionValues="-0.2622 -0.1265 -0.0879 -0.0181 0.0029 0.0278 0.0273 0.0884 -0.0498 0.1045 0.062 0.1318 0.1162 0.0928 0.0845 0.0078 -0.1924">
            <LRDFeature positionX="18" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6948">
        <HistogramWeakHypothesis predictionValues="-0.2676 -0.252 -0.1724 -0.1328 -0.1001 -0.0122 0.0078 0.0698 -0.0342 0.1519 0.1328 0.0176 -0.0718 -0.1069 -0.2075 -0.2988 -0.2944">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7178">
        <HistogramWeakHypothesis predictionValues="-0.0928 0.0366 0.002 -0.0063 0.0161 0.02 0.0596 0.0894 0.002 0.0996 0.0625 0.0381 -0.0322 -0.1958 -0.3447 -0.562 -0.4204">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.71">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.3442 -0.4126 -0.2939 -0.2148 -0.1299 0.0083 0.0464 0.0752 0.0845 0.0479 -0.1084 -0.2188 -0.269 -0.4009 -0.3213 -0.0483">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7495">
        <HistogramWeakHypothesis predictionValues="-0.1748 -0.1855 -0.1533 -0.1606 -0.1548 -0.1284 -0.0615 0.105 -0.0835 0.2017 0.0752 0.0522 0.0029 -0.0625 -0.1567 -0.1157 -0.1797">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7725">
        <HistogramWeakHypothesis predictionValues="-0.0366 0.0537 -0.0981 -0.0342 -0.0425 -0.0361 -0.1191 -0.0762 -0.1729 -0.04 -0.0649 0.0132 0.0659 0.1006 0.1284 0.2446 0.3008">
            <LRDFeature positionX="2" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7856">
        <HistogramWeakHypothesis predictionValues="0.3843 0.1714 0.0234 -0.0317 -0.0625 -0.0527 -0.0342 -0.0972 -0.1875 -0.0947 -0.0845 -0.0688 -0.0298 0.0444 0.0981 0.125 0.144">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7847">
        <HistogramWeakHypothesis predictionValues="-0.2583 -0.3003 -0.2207 -0.1885 -0.1411 -0.0928 -0.0552 0.085 0.0122 0.1387 0.0654 0.0742 0.0283 -0.0488 -0.0474 -0.2075 -0.3022">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.791">
        <HistogramWeakHypothesis predictionValues="0.3691 0.2173 0.1445 -0.0698 -0.1772 -0.0591 -0.0679 0.0337 -0.167 0.1021 0.0552 0.0728 0.0088 0.063 0.0396 0.0503 0.1436">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8135">
        <HistogramWeakHypothesis predictionValues="0.4351 0.2139 0.0186 0.0078 -0.0171 -0.0469 -0.0625 -0.0684 -0.2261 -0.123 -0.1055 -0.0718 -0.0327 0.0342 0.0474 0.1099 0.0342">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.811">
        <HistogramWeakHypothesis predictionValues="-0.3823 -0.1748 -0.1602 -0.0537 -0.002 0.0225 0.0825 0.1108 -0.0972 0.1519 0.104 0.0527 -0.0015 -0.0547 -0.0757 -0.1157 -0.3149">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8193">
        <HistogramWeakHypothesis predictionValues="-0.3682 -0.2881 -0.1865 -0.103 -0.0488 0.0796 0.0728 0.123 0.0186 0.0479 0.0068 -0.02 -0.1221 -0.1655 -0.1807 -0.2109 -0.2461">
            <LRDFeature positionX="2" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8447">
        <HistogramWeakHypothesis predictionValues="-0.2432 -0.3774 -0.2891 -0.0679 -0.0034 -0.0283 0.1089 0.1016 -0.2773 -0.0454 -0.001 -0.0337 -0.0625 -0.022 0.0127 0.2114 0.1724">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8535">
        <HistogramWeakHypothesis predictionValues="0.1104 0.1665 0.1533 0.1416 0.0737 0.0083 -0.0142 -0.0352 -0.1128 -0.0474 -0.0591 -0.1187 -0.0034 0.1187 0.2529 0.2437 0.0981">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8608">
        <HistogramWeakHypothesis predictionValues="0.0278 -0.1187 0.0078 0.1348 0.1021 0.1826 0.0615 -0.021 0.2485 -0.1084 0.0308 0.1416 0.085 0.1333 0.061 -0.0571 0.0269">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8691">
        <HistogramWeakHypothesis predictionValues="-0.3193 -0.2202 -0.1709 -0.103 -0.0801 -0.0239 0.0488 0.1021 -0.0229 0.1636 0.0669 0 -0.0898 -0.1182 -0.1978 -0.25 -0.2358">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.877">
        <HistogramWeakHypothesis predictionValues="-0.126 -0.2876 -0.3589 -0.2559 -0.1963 -0.1738 -0.1587 -0.0386 -0.0645 0.1357 0.0532 -0.0234 -0.0283 -0.0747 -0.0952 -0.1733 -0.3018">
            <LRDFeature positionX="16" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.897">
        <HistogramWeakHypothesis predictionValues="-0.0703 -0.061 -0.0376 0.0288 0.0278 -0.0059 0.0698 0.0166 -0.3579 0 0.0156 0.0356 0.0947 0.0078 -0.1479 -0.3057 -0.2446">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9326">
        <HistogramWeakHypothesis predictionValues="-0.3145 -0.4429 -0.3848 -0.2417 -0.1484 -0.0439 0.0547 0.0415 -0.0693 0.0483 0.0518 -0.0522 -0.1572 -0.3354 -0.3896 -0.4443 -0.3394">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9414">
        <HistogramWeakHypothesis predictionValues="0.0952 0.1235 0.2451 0.2026 0.1294 0.0674 0.0166 -0.0425 -0.2383 -0.0425 -0.0713 -0.0679 0.0605 0.1733 0.2681 0.375 0.0894">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9434">
        <HistogramWeakHypothesis predictionValues="0.2939 0.3472 0.3311 0.1685 0.0796 -0.022 -0.0298 -0.0913 -0.27 -0.0142 -0.0215 0.0483 0.1045 0.1426 0.1396 0.0405 -0.1333">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9429">
        <HistogramWeakHypothesis predictionValues="-0.189 -0.3032 -0.2612 -0.1377 -0.0791 -0.0776 0.0098 0.0635 -0.0249 0.0869 0.0767 -0.042 -0.1406 -0.2388 -0.3574 -0.3521 -0.3584">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9604">
        <HistogramWeakHypothesis predictionValues="-0.1128 -0.1509 -0.2319 -0.2925 -0.1782 -0.1489 -0.0625 0.0488 0.0083 0.104 0.0474 -0.0503 -0.0869 -0.1592 -0.187 -0.1191 -0.0449">
            <LRDFeature positionX="22" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9692">
        <HistogramWeakHypothesis predictionValues="-0.2607 -0.1177 -0.166 -0.041 -0.0059 0.041 0.062 0.1577 -0.0474 0.1284 0.0117 0.0088 -0.0073 -0.0386 -0.1104 -0.1147 -0.1738">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.958">
        <HistogramWeakHypothesis predictionValues="0.0884 0.1646 0.2261 0.0444 -0.0566 0.1094 0.0664 0.0361 -0.2158 -0.1123 -0.2036 -0.1401 -0.1172 -0.0518 0.042 0.0518 0.1763">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9824">
        <HistogramWeakHypothesis predictionValues="0.187 0.0474 -0.0322 -0.0068 -0.0938 -0.1616 -0.0835 -0.0137 0.1909 0.0879 0.0288 0.0034 -0.0381 -0.0327 -0.0225 -0.0044 0.0054">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0059">
        <HistogramWeakHypothesis predictionValues="0.4214 0.2012 0.0049 -0.0322 -0.0752 -0.0347 -0.085 0.0576 -0.2378 0.0664 -0.0728 -0.0239 -0.0337 0.0054 0.0645 0.0898 0.1367">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0166">
        <HistogramWeakHypothesis predictionValues="-0.1553 0.186 0.2114 0.2129 0.1689 0.0635 0.0078 -0.0664 -0.3154 -0.0327 -0.0508 0.0562 0.1118 0.1201 0.0342 -0.0088 -0.3125">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0166">
        <HistogramWeakHypothesis predictionValues="-0.2065 -0.249 -0.1699 -0.0942 -0.0767 -0.0244 0.0498 0.1108 -0.1689 0.0854 0.0542 -0.0234 -0.0688 -0.1357 -0.271 -0.3242 -0.1997">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0503">
        <HistogramWeakHypothesis predictionValues="-0.314 -0.3872 -0.3403 -0.3442 -0.2153 -0.0942 0.022 0.0396 -0.0674 0.0498 0.0371 0.0234 -0.0493 -0.1733 -0.1416 -0.3643 -0.3633">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0405">
        <HistogramWeakHypothesis predictionValues="-0.2852 -0.125 -0.0776 -0.0215 -0.0195 0.0269 0.0181 0.0527 -0.0308 0.1089 0.1118 0.0781 0.0928 0.082 0.0493 0.0518 -0.1304">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0518">
        <HistogramWeakHypothesis predictionValues="-0.2417 -0.2583 -0.2188 -0.1665 -0.0957 -0.0566 -0.0034 0.1084 0.0439 0.1348 0.0254 0.0435 -0.0566 -0.0874 -0.1152 -0.1553 -0.0923">
            <LRDFeature positionX="4" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0718">
        <HistogramWeakHypothesis predictionValues="0.0718 0.2222 0.3008 0.1919 0.1387 0.019 -0.0107 -0.0488 -0.1167 -0.0376 -0.0146 -0.103 -0.0024 0.0493 0.1509 0.1616 0.0083">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0571">
        <HistogramWeakHypothesis predictionValues="0.1445 0.1421 0.1211 0.0762 -0.0254 -0.0771 -0.0801 -0.1274 -0.1543 -0.1411 -0.083 -0.062 -0.0859 -0.0439 -0.0547 -0.0254 0.0337">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.064">
        <HistogramWeakHypothesis predictionValues="-0.2114 -0.0903 -0.0391 0.0298 -0.0454 0.0132 0.1392 0.0313 -0.2681 -0.0552 -0.1045 -0.0923 -0.1162 -0.1304 -0.1099 -0.0693 0.0078">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1001">
        <HistogramWeakHypothesis predictionValues="-0.0332 0.0254 0.0171 0.0405 0.0762 0.0361 -0.0005 -0.1094 0.3599 -0.0156 -0.0005 0.0439 0.0566 0.0986 0.1147 0.1094 -0.0195">
            <LRDFeature positionX="20" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.105">
        <HistogramWeakHypothesis predictionValues="0.3027 0.2056 0.0767 0.082 0.0835 0.0039 -0.0684 -0.042 -0.0889 -0.0732 -0.0864 -0.0327 -0.0439 -0.063 -0.0913 0.0405 0.0396">
            <LRDFeature positionX="20" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1123">
        <HistogramWeakHypothesis predictionValues="0.1089 0.2026 0.1831 0.0698 -0.0259 -0.1377 -0.0962 -0.0605 -0.2075 -0.0078 0.0493 -0.0518 0.061 0.1509 0.0825 -0.043 -0.0894">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1245">
        <HistogramWeakHypothesis predictionValues="-0.3159 -0.2412 -0.1177 -0.105 0.0161 -0.0166 0.0327 0.0557 -0.2539 0.0562 0.0747 -0.002 -0.0098 -0.0225 -0.0815 -0.1416 -0.1665">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1392">
        <HistogramWeakHypothesis predictionValues="-0.3193 -0.1475 -0.1777 -0.1211 -0.0991 -0.0635 -0.0513 0.0918 -0.0322 0.1182 0.1187 0.0889 -0.02 -0.041 -0.126 -0.0166 0.0068">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1323">
        <HistogramWeakHypothesis predictionValues="-0.0449 -0.1689 -0.1831 -0.1782 -0.126 -0.1318 -0.0381 0.0396 -0.0181 0.124 0.0474 -0.0859 -0.1064 -0.1504 -0.1187 -0.1006 -0.1821">
            <LRDFeature positionX="2" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1348">
        <HistogramWeakHypothesis predictionValues="-0.3076 -0.1973 -0.231 -0.1113 -0.043 -0.0298 -0.0151 0.1411 -0.0986 0.1357 0.0098 0.0415 0.0586 -0.0186 -0.0742 -0.0283 0.0835">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1353">
        <HistogramWeakHypothesis predictionValues="-0.1699 -0.0244 -0.0034 0.0552 0.063 0.0894 0.0586 0.0576 -0.0957 -0.0117 -0.085 -0.0825 -0.1084 -0.1235 -0.229 -0.3569 -0.4946">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.166">
        <HistogramWeakHypothesis predictionValues="-0.0586 0.0225 0.0884 -0.0054 -0.0605 -0.1147 -0.063 0.0107 -0.1958 0.0322 -0.0303 0.0259 0.0635 0.1265 0.2148 0.2856 0.0254">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1719">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.1099 -0.0659 0.0176 0.0298 0.0234 -0.0117 0.0459 -0.0083 0.0869 0.0737 0.0215 -0.0449 -0.0996 -0.2661 -0.4033 -0.4106">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1948">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.144 0.1475 -0.0117 -0.0317 0.1255 0.0137 -0.0278 0.3564 -0.0122 0.04 0.105 0.019 0.001 0.1353 -0.0615 -0.0186">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2095">
        <HistogramWeakHypothesis predictionValues="-0.0068 0.1401 0.2241 0.2202 0.146 0.123 0.0215 -0.0654 0.3882 -0.1099 -0.0693 -0.0273 -0.0171 0.0044 0.0942 0.1753 0.106">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2017">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.1338 -0.1226 -0.0776 -0.0156 -0.0156 0.0596 0.1001 -0.0571 0.0952 0.0894 -0.021 -0.0273 -0.1548 -0.2012 -0.2222 -0.3071">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2109">
        <HistogramWeakHypothesis predictionValues="-0.2666 -0.2451 -0.1841 -0.1724 -0.0991 -0.0659 -0.042 0.0884 0.0479 0.1294 0.0464 0.0513 -0.0527 -0.1069 -0.1226 -0.2031 -0.2378">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2329">
        <HistogramWeakHypothesis predictionValues="-0.1445 0.0083 0.1055 0.0776 0.0415 0.0088 0.0044 -0.085 -0.2617 -0.0317 0.0386 0.1353 0.2231 0.271 0.3696 0.3213 0.1401">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2339">
        <HistogramWeakHypothesis predictionValues="-0.2803 -0.2666 -0.1836 -0.1045 -0.0718 -0.0439 -0.0342 0.0327 -0.0215 0.1147 0.0737 0.0732 -0.0386 -0.0552 -0.167 -0.2314 -0.2676">
            <LRDFeature positionX="4" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2559">
        <HistogramWeakHypothesis predictionValues="-0.3955 -0.2119 -0.1846 -0.0283 -0.0122 -0.0322 0.0029 0.0342 -0.0259 0.0352 0.1157 0.041 -0.0132 -0.0718 -0.1753 -0.272 -0.354">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2686">
        <HistogramWeakHypothesis predictionValues="0.0137 0.002 0.1792 0.2158 0.1387 0.0059 -0.0225 -0.0361 -0.04 0.0933 0.0703 0.0581 -0.0571 -0.0991 -0.1245 -0.1865 -0.2612">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2793">
        <HistogramWeakHypothesis predictionValues="-0.1226 -0.4419 -0.5093 -0.3574 -0.1802 -0.0933 0.0596 0.0327 -0.0352 0.0566 0.0562 -0.0161 -0.0605 -0.1279 -0.2578 -0.2231 -0.1309">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2798">
        <HistogramWeakHypothesis predictionValues="-0.1777 -0.29 -0.252 -0.1782 -0.0962 -0.0225 0.0889 0.0762 -0.2388 0.0352 0.002 -0.021 0.0166 -0.0493 -0.0981 -0.2402 -0.2461">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2969">
        <HistogramWeakHypothesis predictionValues="-0.019 0.0566 0.0176 0.0464 0.1382 0.123 0.0513 -0.0361 0.2407 -0.0869 0.0322 0.0923 0.1138 0.0659 0.0967 0.125 -0.0083">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2979">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.1299 -0.207 -0.1104 -0.1064 -0.1021 -0.0566 0.0537 0.1167 0.1187 -0.0283 -0.1001 -0.1006 -0.0776 -0.0361 -0.0562 -0.0586">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2993">
        <HistogramWeakHypothesis predictionValues="0.0254 0.1689 0.1206 -0.0195 -0.1919 -0.0513 -0.041 0.022 -0.1958 0.064 0.0298 0.0776 0.0391 0.0903 0.0625 0.0405 0.0479">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3174">
        <HistogramWeakHypothesis predictionValues="-0.1953 -0.29 -0.2539 -0.1411 -0.0952 -0.1206 0.0063 0.0542 -0.0107 0.1025 0.0581 -0.0435 -0.0615 -0.1704 -0.2637 -0.3325 -0.1455">
            <LRDFeature positionX="22" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3315">
        <HistogramWeakHypothesis predictionValues="-0.0405 0.0518 0.0957 -0.043 -0.0957 0.0596 0.0146 0.0088 -0.1758 -0.1001 -0.0815 -0.0718 -0.0142 0.0479 0.1641 0.2471 0.4043">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3379">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.1523 -0.064 -0.0586 -0.0845 -0.1172 -0.064 0.0425 0.1865 0.0386 -0.0005 -0.0469 -0.0347 -0.0459 -0.0332 -0.0435 -0.0625">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3496">
        <HistogramWeakHypothesis predictionValues="0.0317 0.2085 0.2271 0.144 0.0747 -0.0083 -0.0093 -0.084 -0.1274 -0.02 -0.0244 -0.064 0.0493 0.1416 0.2197 0.2109 0.0386">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3613">
        <HistogramWeakHypothesis predictionValues="-0.2915 -0.2754 -0.2236 -0.1357 0.0298 0.0703 0.0483 -0.001 -0.0205 -0.0054 0.0107 0.0278 0.0024 -0.1802 -0.2188 -0.3442 -0.2319">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.377">
        <HistogramWeakHypothesis predictionValues="-0.189 -0.3452 -0.2954 -0.187 -0.0811 -0.0264 0.0659 0.0049 -0.1191 0.0732 0.043 0.0127 -0.0254 -0.1216 -0.2095 -0.2646 -0.2627">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3721">
        <HistogramWeakHypothesis predictionValues="-0.2363 -0.0186 0.0122 0.0513 0.1006 0.0859 0.0947 0.0742 -0.0391 -0.0034 0.0459 0.0435 0.0181 0.0464 -0.0234 -0.0239 -0.188">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3789">
        <HistogramWeakHypothesis predictionValues="-0.1968 -0.0884 -0.1313 -0.0923 -0.1221 -0.0762 0.0244 0.103 -0.0366 0.064 -0.0649 -0.0024 -0.1685 -0.1436 -0.1455 -0.1616 -0.082">
            <LRDFeature positionX="24" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3799">
        <HistogramWeakHypothesis predictionValues="0.001 0.0723 0.0908 0.0708 0.0479 0.0278 0.0356 0.0332 0.1929 -0.0771 -0.0957 -0.0957 0.0454 0.0112 0.0449 0.0425 -0.0244">
            <LRDFeature positionX="24" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3779">
        <HistogramWeakHypothesis predictionValues="0.1636 0.0693 0.0654 -0.0127 -0.0625 -0.1113 -0.1221 -0.1328 -0.0439 -0.0757 -0.0908 -0.0459 0.0288 -0.0293 0.0361 0.063 0.0405">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3853">
        <HistogramWeakHypothesis predictionValues="-0.0952 -0.0015 0.0171 0.0586 0.02 0.0483 0.0547 0.0845 -0.0605 0.0659 -0.0225 -0.0928 -0.1714 -0.1992 -0.3232 -0.2666 -0.4199">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.395">
        <HistogramWeakHypothesis predictionValues="-0.0049 -0.0732 -0.1118 -0.2676 -0.165 -0.1431 -0.1021 -0.1006 -0.0366 0.0469 0.0713 0.0757 0.0439 -0.0112 -0.1001 -0.1792 -0.0913">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4263">
        <HistogramWeakHypothesis predictionValues="-0.0532 0.0103 0.2134 0.2549 0.2847 0.1943 0.1709 0.0742 0.3457 -0.0386 -0.0293 -0.0874 -0.0781 0.0024 0.0698 0.0742 0.1299">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.439">
        <HistogramWeakHypothesis predictionValues="0.397 0.2441 0.0459 0.0386 -0.0078 -0.0322 -0.0171 -0.0391 -0.0942 -0.0942 -0.0845 -0.0801 -0.0366 0.0229 0.0854 0.1001 0.0566">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4531">
        <HistogramWeakHypothesis predictionValues="-0.2236 -0.3667 -0.3652 -0.2896 -0.1758 -0.0044 0.0571 0.0195 -0.0366 0.0439 0.0264 -0.0352 -0.126 -0.1675 -0.3237 -0.3271 -0.2529">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4473">
        <HistogramWeakHypothesis predictionValues="-0.0459 -0.1484 -0.1709 -0.207 -0.1958 -0.1514 -0.1147 -0.0386 -0.0762 0.0967 0.0742 0.019 0.0166 0.0015 -0.0962 -0.1748 -0.3179">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4688">
        <HistogramWeakHypothesis predictionValues="0.2266 0.0898 0.0405 -0.0269 -0.0483 -0.0806 -0.0454 -0.0791 -0.1963 0.001 -0.0063 0.0088 0.0366 0.0713 0.0186 0.0708 0.1699">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.479">
        <HistogramWeakHypothesis predictionValues="-0.2485 -0.0698 -0.0254 0.0083 0.0425 0.0889 0.0327 0.0229 0.0347 0.0264 0.0156 0.0405 0.061 0.0537 0.0396 -0.0107 -0.1851">
            <LRDFeature positionX="14" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4966">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.4224 -0.395 -0.1792 -0.1724 -0.1401 -0.0181 0.0039 0.0771 0.0474 0.0654 -0.0703 -0.1167 -0.1733 -0.2197 -0.2168 -0.1211">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4902">
        <HistogramWeakHypothesis predictionValues="-0.2778 -0.2197 -0.2256 -0.0928 -0.0464 -0.0146 0.0327 0.0454 -0.1265 0.0776 0.02 -0.0864 -0.1328 -0.2446 -0.3604 -0.2788 -0.23">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5107">
        <HistogramWeakHypothesis predictionValues="0.1699 0.2065 0.2173 0.1826 0.0972 -0.0269 -0.0483 -0.0708 -0.1553 -0.0073 0.0103 0.0376 0.1089 0.1226 0.1611 0.1025 -0.0337">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5083">
        <HistogramWeakHypothesis predictionValues="-0.356 -0.0605 -0.043 -0.0049 0.021 0.0186 0.0264 0.0791 -0.0986 0.0151 0.0562 0.0215 -0.0391 0.0293 0.0537 0.0396 0.0522">
            <LRDFeature positionX="2" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5059">
        <HistogramWeakHypothesis predictionValues="-0.1821 -0.2236 -0.1748 -0.1426 -0.0571 0.0078 0.0386 0.0513 0.0186 0.0908 0.0659 0.0327 0.0405 -0.0742 -0.0723 -0.1279 -0.127">
            <LRDFeature positionX="4" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5112">
        <HistogramWeakHypothesis predictionValues="-0.2632 -0.2656 -0.3091 -0.228 -0.0898 -0.0332 0.0454 0.0439 -0.1226 0.0557 0.0371 0.0386 -0.0034 -0.124 -0.1548 -0.1904 -0.2764">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5303">
        <HistogramWeakHypothesis predictionValues="-0.1392 0.1924 0.1963 0.1475 0.1064 -0.0166 -0.0269 -0.0449 -0.2007 -0.061 0.0254 0.063 0.1152 0.1099 0.0332 0.0557 -0.2769">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5259">
        <HistogramWeakHypothesis predictionValues="-0.1655 -0.2573 -0.1655 -0.1284 -0.0425 0.0815 0.0269 0.1021 0.0718 0.0542 -0.0073 -0.0156 -0.0557 -0.106 -0.0762 -0.2207 -0.2778">
            <LRDFeature positionX="16" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5459">
        <HistogramWeakHypothesis predictionValues="-0.0327 0.1118 0.0425 0.0337 0.0229 -0.0039 0.0605 0.0635 -0.0347 0.0244 -0.0732 -0.0996 -0.1641 -0.124 -0.1162 -0.1807 -0.4565">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5435">
        <HistogramWeakHypothesis predictionValues="-0.1484 -0.0664 -0.084 -0.0527 0.002 0.021 0.0107 0.0464 -0.0093 0.0679 0.0581 0.0776 0.1084 0.021 -0.1401 -0.1265 -0.2007">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.561">
        <HistogramWeakHypothesis predictionValues="-0.0542 0.1133 0.1357 0.0698 0.0322 0.0459 -0.0957 0.061 -0.1509 -0.0225 -0.1094 0.041 0.0718 0.0635 0.1245 0.0557 -0.0806">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5889">
        <HistogramWeakHypothesis predictionValues="-0.2861 -0.3975 -0.2681 -0.1421 -0.0205 0.0303 0.043 0.0547 -0.0366 0.0088 0.0278 0.0015 -0.0015 -0.1313 -0.2871 -0.3647 -0.3286">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5972">
        <HistogramWeakHypothesis predictionValues="0.2051 0.1387 0.0049 0.0576 0.0088 -0.0439 -0.0791 -0.0913 -0.1577 -0.1069 -0.0693 -0.0122 0 0.0142 -0.0229 0.1138 0.147">
            <LRDFeature positionX="16" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5845">
        <HistogramWeakHypothesis predictionValues="-0.2031 0.0967 0.085 0.0698 0.0742 0.0659 0.0479 0.002 -0.1045 -0.0396 -0.022 -0.0518 0.0005 0.001 -0.1143 -0.0322 -0.1377">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5825">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.1978 -0.0635 -0.0098 -0.0708 -0.0195 0.1274 0.04 -0.1865 -0.0508 -0.0723 -0.0879 -0.1157 -0.0376 -0.0181 0.1465 -0.0625">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5894">
        <HistogramWeakHypothesis predictionValues="-0.2837 -0.231 -0.2397 -0.2095 -0.1035 -0.0166 0.0337 0.0566 -0.0601 0.0654 0.0254 -0.061 -0.0981 -0.1533 -0.2334 -0.3286 -0.1431">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6011">
        <HistogramWeakHypothesis predictionValues="-0.21 -0.2905 -0.2544 -0.1543 -0.1084 -0.0415 0.0498 0.021 -0.1099 0.083 0.0527 0.0103 -0.0156 -0.0835 -0.1982 -0.2168 -0.2705">
            <LRDFeature positionX="14" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6147">
        <HistogramWeakHypothesis predictionValues="-0.0869 -0.1685 -0.1274 -0.0479 -0.0449 -0.0078 0.0039 0.0762 0.0127 0.1318 0.0737 0.0645 0.0576 0.0073 -0.1338 -0.0537 -0.0322">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6147">
        <HistogramWeakHypothesis predictionValues="-0.2832 -0.1807 -0.1387 -0.0327 0.019 -0.0356 -0.001 0.0244 -0.1973 0.0889 0.0571 -0.0273 -0.0142 -0.1963 -0.1929 -0.1899 -0.2109">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6191">
        <HistogramWeakHypothesis predictionValues="-0.2822 -0.1069 -0.1138 -0.0835 -0.0435 -0.0698 0.0513 0.0845 -0.042 0.0474 -0.0146 -0.103 -0.1504 -0.1025 -0.2285 -0.0781 -0.2158">
            <LRDFeature positionX="22" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6392">
        <HistogramWeakHypothesis predictionValues="-0.0156 0.1035 0.0737 0.0835 0.0488 -0.0439 -0.0259 -0.0039 0.1899 0.0225 -0.0039 -0.1309 -0.0107 0.124 0.1514 0.1392 0.0757">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6357">
        <HistogramWeakHypothesis predictionValues="-0.0127 0.1685 0.2671 0.1543 0.1108 -0.0137 -0.0332 -0.0557 -0.0474 -0.0474 -0.0332 -0.0605 0.0493 0.0889 0.1699 0.1953 0.0063">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6489">
        <HistogramWeakHypothesis predictionValues="-0.1738 -0.333 -0.3477 -0.2627 -0.1631 -0.0234 0.0313 0.0317 0.0283 0.0171 0.0317 -0.0225 -0.146 -0.2583 -0.2109 -0.2764 -0.3491">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6558">
        <HistogramWeakHypothesis predictionValues="-0.0288 -0.1074 -0.0786 -0.0903 -0.0122 0.0415 0.0713 -0.0078 -0.2686 -0.0059 0.0557 0.0347 0.0195 -0.0547 -0.0098 -0.1021 -0.1982">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6729">
        <HistogramWeakHypothesis predictionValues="0.2671 0.1445 0.0571 0.0313 -0.0034 -0.0283 -0.0439 -0.0825 -0.0859 -0.0869 -0.0254 -0.0454 -0.0244 -0.001 0.0435 0.1021 0.2168">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6855">
        <HistogramWeakHypothesis predictionValues="-0.2192 -0.418 -0.2319 -0.1636 -0.0684 0.0073 0.0464 0.0396 -0.0454 0.0576 0.0557 -0.0317 -0.1064 -0.1128 -0.3179 -0.1636 -0.1167">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6821">
        <HistogramWeakHypothesis predictionValues="0.1851 0.1416 0.0854 0.0425 -0.0078 -0.0273 -0.062 -0.1108 -0.1255 -0.0527 0.0669 0.1108 0.1172 0.2065 0.1367 0.2539 0.1597">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6924">
        <HistogramWeakHypothesis predictionValues="-0.0146 -0.0718 -0.0249 -0.0493 0.019 0.0181 0.0332 0.0698 0.3652 0.0547 -0.0166 -0.0874 -0.0718 -0.103 -0.0493 -0.0601 -0.0757">
            <LRDFeature positionX="4" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6973">
        <HistogramWeakHypothesis predictionValues="-0.4233 -0.2505 -0.1538 -0.1147 -0.0366 -0.0669 -0.0303 0.0317 -0.1436 0.0786 0.0728 0.0371 0.0156 -0.02 -0.0806 -0.0054 -0.0977">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7036">
        <HistogramWeakHypothesis predictionValues="-0.3682 -0.2378 -0.1992 -0.127 -0.123 -0.0835 -0.0371 -0.0137 0.0063 0.063 0.0356 0.0527 0.0576 0.0176 -0.0537 0.0977 0.1655">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7241">
        <HistogramWeakHypothesis predictionValues="0.2007 0.083 0.0566 0.0635 0.0283 -0.0039 -0.0527 -0.0527 -0.2441 -0.0493 -0.0542 -0.0059 0.0371 0.0161 0.0298 0.1094 0.2471">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7197">
        <HistogramWeakHypothesis predictionValues="0.0415 0.0762 0.0762 0.0454 -0.0024 -0.0254 -0.1284 0.0181 -0.1519 0.0557 -0.0688 0.0625 0.062 0.0718 0.1001 0.0952 0.0801">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7295">
        <HistogramWeakHypothesis predictionValues="-0.3125 -0.2427 -0.2764 -0.1533 -0.0498 -0.0137 0.0688 0.0327 -0.0493 0.0391 0.0488 -0.0088 -0.1035 -0.1221 -0.2153 -0.2896 -0.5093">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7554">
        <HistogramWeakHypothesis predictionValues="0.3359 0.2637 0.1372 0.0693 0.0093 -0.0786 0.0015 0.0078 -0.1704 -0.0498 -0.0063 -0.0298 -0.0107 0.0405 0.0757 0.2354 0.3286">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7578">
        <HistogramWeakHypothesis predictionValues="-0.2114 -0.1895 -0.2305 -0.1489 -0.0811 -0.0557 0.0234 0.0732 0.021 0.0459 0.0024 -0.0752 -0.103 -0.2314 -0.2148 -0.2861 -0.1558">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7539">
        <HistogramWeakHypothesis predictionValues="-0.1865 -0.1406 -0.1382 -0.0815 0.0049 0.0317 0.124 0.0679 0.0439 0.0288 0.0435 -0.0073 -0.0327 -0.1123 -0.0918 -0.1191 -0.1846">
            <LRDFeature positionX="14" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7642">
        <HistogramWeakHypothesis predictionValues="0.1982 0.0635 0.043 -0.0195 -0.0757 -0.0444 -0.0518 -0.0049 -0.0024 -0.0308 -0.0703 -0.0122 0.041 0.1445 0.1963 0.3047 0.3286">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7529">
        <HistogramWeakHypothesis predictionValues="0.0088 0.0679 0.1616 0.1226 0.0864 0.0908 0.0308 -0.0981 0.147 -0.0435 0.0117 0.0469 0.0415 0.0918 0.0181 0.1133 -0.043">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7471">
        <HistogramWeakHypothesis predictionValues="-0.0962 -0.2285 -0.1665 -0.1216 -0.0708 0.0386 0.0835 0.0894 -0.0801 0.0566 0.0288 0.0137 -0.0273 -0.0415 -0.1064 -0.0566 -0.0264">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7603">
        <HistogramWeakHypothesis predictionValues="-0.1514 -0.2207 -0.1548 -0.0938 -0.0674 -0.0728 0.0581 0.1094 -0.0698 0.0488 0.0156 -0.0576 -0.0859 -0.1577 -0.2007 -0.2251 -0.1294">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7632">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.0679 0.0239 0.0601 0.1221 0.0415 -0.0034 -0.103 0.2539 -0.0625 -0.0103 0.0161 0.0815 0.104 0.1172 0.124 -0.0933">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7778">
        <HistogramWeakHypothesis predictionValues="-0.2393 -0.2866 -0.1802 -0.105 -0.0439 0.0571 0.1108 0.0278 0.001 0.0166 0.0752 0.0127 -0.0034 -0.0898 -0.1035 -0.1753 -0.2144">
            <LRDFeature positionX="0" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7725">
        <HistogramWeakHypothesis predictionValues="-0.2412 -0.1396 -0.1299 -0.0513 -0.0767 -0.0107 0.0405 0.0298 0.0068 0.0586 0.0693 0.0137 0.0659 0.0625 0.0518 0.0103 -0.1846">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7881">
        <HistogramWeakHypothesis predictionValues="0.1226 0.0757 0.0283 -0.0283 -0.0581 -0.1113 -0.104 -0.1377 -0.0166 -0.064 -0.0503 -0.0586 0.0029 0.0259 0.042 0.0576 0.0952">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7993">
        <HistogramWeakHypothesis predictionValues="-0.2686 -0.2612 -0.2202 -0.1934 -0.0796 -0.0225 0.0205 0.0571 -0.0679 0.0459 0.0313 0.0571 0.0146 -0.0225 -0.0479 -0.083 -0.0791">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8052">
        <HistogramWeakHypothesis predictionValues="-0.1558 -0.0493 -0.0254 -0.0122 -0.0044 0.0249 0.105 0.0933 -0.0264 0.064 0.0308 -0.0176 -0.0376 -0.0396 -0.1768 -0.1455 -0.3784">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8125">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.0459 0.0474 -0.0005 0.0396 0.0532 -0.0254 -0.1021 0.2144 -0.0078 0.0117 0.0479 0.0513 0.0137 -0.0034 -0.0718 0.0029">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8149">
        <HistogramWeakHypothesis predictionValues="0.0239 0.1069 0.0659 0.0664 -0.0313 0.0034 0.0005 0.0503 0.0562 -0.0093 -0.0176 -0.0405 -0.0947 0.0405 0.1885 0.2476 0.1865">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8037">
        <HistogramWeakHypothesis predictionValues="-0.2246 -0.1309 -0.1138 -0.0396 -0.0586 -0.0483 0.0278 0.0239 -0.1963 0.0454 0.0835 0.02 0.0396 -0.02 -0.0903 -0.165 -0.3071">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8267">
        <HistogramWeakHypothesis predictionValues="-0.2383 -0.1855 -0.3076 -0.0957 -0.0698 -0.0029 0.0317 0.0708 -0.0845 0.0464 0.0371 -0.0396 -0.0884 -0.1328 -0.2002 -0.1289 -0.2383">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.835">
        <HistogramWeakHypothesis predictionValues="0.1597 0.0581 0.0581 0.1348 0.0801 0.0215 -0.0127 -0.0273 -0.2021 -0.0269 -0.0576 -0.041 0.0127 0.0151 -0.0024 0.1201 0.2632">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8389">
        <HistogramWeakHypothesis predictionValues="-0.1978 -0.1807 -0.0303 -0.0151 -0.0107 -0.0313 0.0479 0.1006 -0.1636 -0.0234 0.0015 -0.0684 -0.0112 -0.0059 -0.0923 -0.2144 -0.2256">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8325">
        <HistogramWeakHypothesis predictionValues="-0.1465 -0.1147 -0.1665 -0.1733 -0.1641 -0.1206 -0.0239 0.0229 -0.0371 0.0547 0.0557 0.0059 -0.0405 -0.0962 -0.186 -0.2954 -0.2505">
            <LRDFeature positionX="6" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.855">
        <HistogramWeakHypothesis predictionValues="0.0747 0.0903 0.0547 0.0703 -0.002 0.0313 0.0239 0.0503 0.0679 -0.0229 -0.0464 -0.0586 -0.084 0.0342 0.1401 0.2563 0.2041">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8789">
        <HistogramWeakHypothesis predictionValues="-0.2842 -0.3774 -0.208 -0.1763 -0.1416 -0.0083 0.0283 0.0386 -0.0195 0.0229 -0.001 0.0078 -0.125 -0.1997 -0.2944 -0.3403 -0.1099">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.876">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.146 -0.1226 -0.0405 -0.0459 -0.042 -0.0156 0.0879 0.0093 0.1211 0.0391 -0.0107 -0.0625 -0.0762 -0.0112 0.0269 -0.0859">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8853">
        <HistogramWeakHypothesis predictionValues="-0.1724 -0.2676 -0.2412 -0.1235 0.0112 0.0605 0.0513 -0.0142 -0.022 0.0146 0.0225 0.0142 -0.0635 -0.1709 -0.3325 -0.3384 -0.186">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9033">
        <HistogramWeakHypothesis predictionValues="-0.1182 -0.0933 -0.1284 -0.0547 -0.0566 -0.0488 -0.0298 0.104 0.0083 0.1382 0.0151 0.0459 -0.0146 -0.0288 -0.0718 -0.1113 -0.1782">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9121">
        <HistogramWeakHypothesis predictionValues="0.2568 0.1406 0.0669 0.0469 -0.002 -0.0269 -0.084 -0.0112 -0.0518 -0.0493 -0.0659 -0.0269 -0.0205 -0.0195 0.0063 0.1025 0.0884">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8999">
        <HistogramWeakHypothesis predictionValues="-0.1587 -0.105 -0.0435 0.0752 0.0093 -0.0044 -0.0156 0.0723 0.0869 0.0332 -0.0688 -0.1099 -0.0576 0.0205 0.1973 0.3081 0.1357">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9063">
        <HistogramWeakHypothesis predictionValues="-0.1733 -0.1333 -0.0527 -0.0347 -0.0093 0.0308 0.0674 0.0776 -0.002 0.0938 0.0537 0.0347 -0.0459 -0.0542 -0.0649 -0.1348 -0.2603">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8882">
        <HistogramWeakHypothesis predictionValues="-0.0381 -0.3906 -0.3008 -0.2148 -0.1577 -0.0889 -0.0352 0.0244 0.0454 0.0332 0.0454 0.0103 -0.0542 -0.1519 -0.2637 -0.3984 -0.2046">
            <LRDFeature positionX="16" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9204">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.0547 -0.1064 -0.106 -0.0703 -0.0225 0.0171 0.1172 0.0103 0.1372 -0.0034 -0.022 0.0103 -0.0742 -0.0942 -0.0317 -0.0879">
            <LRDFeature positionX="12" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.916">
        <HistogramWeakHypothesis predictionValues="0.1191 0.0674 0.0322 -0.0493 -0.0527 -0.0913 -0.1118 -0.127 -0.0059 -0.0405 -0.0586 -0.0342 0.0566 0.0122 0.021 0.106 0.0942">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9277">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.0996 -0.0972 -0.1187 -0.0435 -0.0601 0.0591 0.0527 -0.0347 0.0439 0.001 -0.0742 -0.1309 -0.1958 -0.2339 -0.1475 -0.1079">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9189">
        <HistogramWeakHypothesis predictionValues="-0.1978 -0.0352 -0.0396 -0.0103 -0.0288 -0.0425 0.0239 0.0938 0.0962 0.1045 0.0693 0.0562 0.0674 0.0469 0.0518 0.0186 -0.1025">
            <LRDFeature positionX="16" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9556">
        <HistogramWeakHypothesis predictionValues="-0.1426 -0.2803 -0.2783 -0.2148 -0.1182 -0.0747 -0.0278 0.0459 0.0024 0.0259 0.0376 -0.0093 -0.103 -0.1636 -0.2178 -0.3511 -0.2686">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9644">
        <HistogramWeakHypothesis predictionValues="-0.147 -0.2354 -0.2197 -0.1284 -0.0298 -0.0225 0.0303 0.0254 0.0029 0.0483 0.0537 -0.0313 -0.1099 -0.1475 -0.2124 -0.3447 -0.3271">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9619">
        <HistogramWeakHypothesis predictionValues="-0.2983 -0.2505 -0.291 -0.1255 -0.0659 -0.0503 0.0522 0.0718 -0.1104 0.0352 -0.0205 -0.0498 0 0.0015 0.0674 0.0752 0.0278">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9722">
        <HistogramWeakHypothesis predictionValues="-0.2612 -0.2412 -0.1533 -0.1118 -0.0596 -0.0308 -0.0044 0.0415 0.0278 0.1167 0.0088 0.0454 -0.0166 -0.0449 -0.0688 -0.1997 -0.2554">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9683">
        <HistogramWeakHypothesis predictionValues="-0.0376 0.0288 0.0054 0.0156 0.0825 0.0469 -0.0649 -0.0361 -0.2017 -0.0415 -0.0693 0.0771 0.0757 0.0625 0.0029 0.0967 0.144">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9785">
        <HistogramWeakHypothesis predictionValues="-0.1689 0.0278 -0.1274 -0.0005 0.0093 0.0479 0.0107 0.1309 -0.0479 0.0698 -0.0488 -0.022 -0.0674 -0.0674 -0.0713 -0.0737 -0.2373">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9883">
        <HistogramWeakHypothesis predictionValues="0.2207 0.0991 0.1353 0.1006 -0.0669 -0.0327 -0.0781 -0.0054 -0.0679 0.0894 -0.0088 -0.0073 -0.064 0.0181 0.0137 0.0117 -0.1152">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9883">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.168 -0.147 -0.1465 -0.0371 -0.001 0.0249 0.0537 -0.0801 0.0425 0.0371 -0.0313 -0.0327 -0.1348 -0.2163 -0.2515 -0.3735">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0024">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.0752 -0.0269 0.0396 0.0444 0.0132 0.0005 -0.0234 -0.1611 -0.0449 -0.0015 0.1484 0.187 0.251 0.0645 -0.0347 -0.0864">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9951">
        <HistogramWeakHypothesis predictionValues="-0.2642 -0.1455 -0.146 -0.1318 -0.0811 -0.0269 0.0063 0.0586 0.0244 0.084 0.0415 0.0146 -0.0518 -0.0537 -0.0752 -0.167 -0.2119">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0171">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.2358 -0.2734 -0.1665 -0.1079 -0.1187 -0.0557 0.0249 -0.0176 0.0601 0.0664 0.0034 0.021 -0.0513 -0.106 -0.1357 -0.2251">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0127">
        <HistogramWeakHypothesis predictionValues="0.0322 0.1899 0.103 0.0986 0.022 -0.0366 -0.0488 -0.0811 -0.1401 -0.0557 0.0103 0.0146 0.0781 -0.021 0.0142 -0.0664 0.0303">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0254">
        <HistogramWeakHypothesis predictionValues="0.0669 0.1108 0.0889 0.0396 0.0405 -0.021 0.0039 -0.0415 -0.0713 -0.0288 -0.0342 -0.0562 0.0146 0.0835 0.1851 0.4263 0.4287">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0298">
        <HistogramWeakHypothesis predictionValues="-0.3213 -0.2051 -0.1738 -0.0747 -0.0342 -0.0151 -0.0088 0.0054 -0.0439 0.0718 0.0806 0.0054 -0.0752 -0.1445 -0.2192 -0.2563 -0.3003">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.021">
        <HistogramWeakHypothesis predictionValues="-0.1021 -0.0205 -0.0342 -0.0156 -0.021 0.0005 0.0024 0.0479 0.0566 0.0752 0.0923 0.0879 0.0552 0.0454 -0.0088 -0.0107 -0.1504">
            <LRDFeature positionX="8" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0239">
        <HistogramWeakHypothesis predictionValues="-0.0986 0.0767 0.0264 0.0571 0.0376 0.0444 0.0557 0.0156 -0.0762 0.062 -0.0151 0.0234 -0.0342 -0.0547 -0.0425 -0.0474 -0.1885">
            <LRDFeature positionX="20" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0444">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.1899 -0.123 -0.041 -0.0347 0.0034 0.0415 0.0278 0.0298 0.0581 0.0356 0.0151 -0.0332 -0.085 -0.1318 -0.2588 -0.1724">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0591">
        <HistogramWeakHypothesis predictionValues="0.0112 -0.0034 0.0537 0.0776 0.0469 0.0728 0.1055 0.0459 0.4307 0.0381 0.0938 -0.02 -0.019 -0.0322 -0.0176 -0.0845 -0.1113">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0557">
        <HistogramWeakHypothesis predictionValues="0.1519 0.1235 0.0864 0.0117 -0.0098 -0.0957 -0.1064 -0.0708 -0.0576 -0.0913 -0.0854 -0.063 -0.0591 0 -0.0283 -0.0352 0.0483">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0713">
        <HistogramWeakHypothesis predictionValues="-0.251 -0.1841 -0.0337 0.0186 0.0474 0.0635 0.0498 0.0317 0.0415 -0.0244 0.0249 -0.0068 -0.02 -0.1479 -0.2769 -0.3848 -0.2798">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0718">
        <HistogramWeakHypothesis predictionValues="0.0752 0.2227 0.1846 0.1484 0.0815 -0.0288 0.0093 -0.0356 -0.0913 -0.0454 -0.0098 -0.0752 0.0229 0.0986 0.147 0.1382 0.0488">
            <LRDFeature positionX="14" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0669">
        <HistogramWeakHypothesis predictionValues="-0.0786 -0.1318 -0.1084 -0.022 0.0781 0.1128 -0.0034 0.0479 -0.105 0.0229 -0.042 0.0205 -0.0205 -0.0884 -0.1445 -0.0669 0.0171">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0752">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.1753 -0.1035 -0.0781 -0.0874 -0.0205 0.0273 0.0596 0.0366 0.0952 0.0342 -0.0015 -0.0415 -0.0601 -0.1558 -0.207 -0.2954">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0786">
        <HistogramWeakHypothesis predictionValues="0.1392 0.2251 0.1699 0.0557 -0.0283 -0.1113 -0.0107 0.022 0.0571 0.0327 0.0205 -0.0537 0.0396 0.0781 0.1802 0.1108 0.0957">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.085">
        <HistogramWeakHypothesis predictionValues="0.1924 0.021 0.0293 -0.0176 -0.0737 -0.0767 -0.0654 -0.0889 -0.0557 -0.0635 -0.0527 -0.0508 0.0322 0.0049 0.0503 0.0762 0.084">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0898">
        <HistogramWeakHypothesis predictionValues="-0.1382 -0.1299 -0.0947 -0.103 -0.041 -0.0112 0.0283 0.0605 -0.062 0.0947 0.061 0.0264 -0.0132 -0.0796 -0.1016 -0.1641 -0.1108">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1006">
        <HistogramWeakHypothesis predictionValues="0.1611 0.0352 0.1572 0.1177 -0.0605 -0.0479 -0.0552 0.0078 -0.0933 0.0952 0.0044 -0.0244 -0.0547 -0.0161 -0.0039 -0.0601 -0.125">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1055">
        <HistogramWeakHypothesis predictionValues="-0.0552 -0.0601 -0.0151 0.0156 0.0273 0.0605 0.0161 -0.0615 0.2461 -0.0591 -0.0449 0.0503 0.0352 0.0439 0.0176 -0.0674 -0.1108">
            <LRDFeature positionX="16" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1162">
        <HistogramWeakHypothesis predictionValues="0.291 0.1904 0.0884 0.0498 0.04 -0.0234 -0.0269 0.019 0.0337 -0.0156 -0.0034 -0.0923 -0.0464 -0.0576 -0.0771 0.0122 0.0698">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1157">
        <HistogramWeakHypothesis predictionValues="-0.0571 -0.1616 -0.1533 -0.1157 -0.1182 -0.0928 -0.0093 0.021 -0.0107 0.0488 0.043 -0.0278 -0.1416 -0.1367 -0.2495 -0.269 -0.0713">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1289">
        <HistogramWeakHypothesis predictionValues="-0.2671 -0.2148 -0.2021 -0.1299 -0.1206 -0.0557 -0.0337 0.0269 0.0146 0.0542 0.0527 0.0537 0.0078 0.0044 -0.0005 -0.0103 -0.1572">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1294">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.29 -0.2959 -0.0479 -0.0083 -0.0605 0.0186 0.0195 -0.0508 0.0732 0.0605 -0.0317 -0.0249 -0.1597 -0.2769 -0.2197 -0.1274">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1245">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.1494 -0.0562 -0.0684 -0.1001 -0.0283 0.0444 0.0645 -0.0376 0.0635 0.0107 0.0542 0.0156 -0.0435 -0.1338 -0.2012 -0.2002">
            <LRDFeature positionX="20" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1274">
        <HistogramWeakHypothesis predictionValues="-0.061 -0.061 -0.1177 -0.0923 -0.1582 -0.0586 0.1108 0.0298 -0.1113 0.0088 0.0044 -0.001 -0.0239 0.0132 -0.0664 -0.0337 0.0146">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1387">
        <HistogramWeakHypothesis predictionValues="-0.1455 -0.3633 -0.2012 -0.1465 -0.0825 -0.0117 0.0313 0.0356 -0.0176 0.0396 0.0425 -0.0093 -0.0522 -0.0645 -0.2021 -0.2549 -0.1885">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1489">
        <HistogramWeakHypothesis predictionValues="-0.106 0.0498 0.0522 0.0864 0.1289 0.1167 0.0259 -0.0679 0.1553 -0.0244 -0.0059 0.022 0.0352 0.0747 0.0991 -0.0063 0.0186">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1396">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.1162 -0.1089 -0.0659 -0.0522 0.0459 0.084 0.0854 0.2515 0.0278 0.0161 -0.0288 -0.0264 -0.0483 -0.0684 -0.0249 -0.022">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1582">
        <HistogramWeakHypothesis predictionValues="-0.2324 -0.3447 -0.4097 -0.2959 -0.1035 -0.0186 0.0239 0.0596 -0.0254 0.0288 0.0176 -0.019 -0.0122 -0.083 -0.103 -0.189 -0.0942">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1606">
        <HistogramWeakHypothesis predictionValues="-0.083 -0.2974 -0.1455 -0.0405 -0.0854 -0.0757 0.0742 0.0542 -0.0518 0.0508 -0.0049 -0.0283 -0.0527 -0.0732 -0.1499 -0.1406 -0.0591">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1763">
        <HistogramWeakHypothesis predictionValues="0.1348 0.1279 0.0083 0.0088 -0.0083 -0.0024 -0.0371 -0.0684 -0.0361 -0.0771 -0.0317 -0.0327 -0.021 -0.0068 0.0034 0.1265 0.1216">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1787">
        <HistogramWeakHypothesis predictionValues="-0.0234 -0.0518 -0.002 0.0059 0.0039 -0.0122 -0.0278 -0.0439 -0.0923 -0.0591 -0.0156 -0.064 0.1289 0.1274 0.1206 0.0762 0.0742">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.189">
        <HistogramWeakHypothesis predictionValues="-0.2197 -0.0688 -0.1025 -0.0161 -0.0171 -0.0044 0.0669 0.0518 -0.0986 0.0059 0.0313 -0.0171 -0.0303 -0.1851 -0.2715 -0.2026 -0.293">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2031">
        <HistogramWeakHypothesis predictionValues="0.3516 0.1382 0.1172 0.0933 0.0186 0.0078 -0.0371 0.002 -0.0166 -0.0498 -0.0498 -0.0254 -0.0474 -0.0024 0.0566 0.1392 0.168">
            <LRDFeature positionX="6" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1909">
        <HistogramWeakHypothesis predictionValues="-0.02 0.0391 0.0425 0.0225 -0.019 -0.0986 -0.0469 0.0562 0.1245 0.0435 0.0107 -0.0493 -0.0254 0.0229 -0.002 -0.0415 -0.1318">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2051">
        <HistogramWeakHypothesis predictionValues="-0.2622 -0.2139 -0.1069 -0.0713 -0.0142 -0.0161 0.0293 0.0503 -0.0342 0.0688 0.0503 0.0112 -0.0229 -0.0669 -0.1611 -0.2222 -0.1201">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2148">
        <HistogramWeakHypothesis predictionValues="-0.1768 -0.084 0.0181 0.1509 0.1348 -0.0557 -0.0186 -0.0073 -0.1479 -0.0063 0.0298 -0.0464 -0.0205 0.0771 0.0459 -0.0405 -0.165">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2031">
        <HistogramWeakHypothesis predictionValues="-0.1719 -0.1436 -0.1768 -0.0967 -0.021 -0.0122 0.0381 0.0562 -0.0039 0.0552 0.0386 0.0195 -0.0088 -0.063 -0.0752 -0.1904 -0.168">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2231">
        <HistogramWeakHypothesis predictionValues="-0.0913 -0.0869 0.0732 0.1172 0.0791 0.0513 0.042 0.0332 0.0371 -0.0332 -0.0718 -0.0796 0.0029 0.021 0.106 0.0811 -0.1416">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2368">
        <HistogramWeakHypothesis predictionValues="-0.1875 -0.1016 -0.0249 -0.0562 -0.0415 -0.0356 0.0269 0.0444 -0.0278 0.083 0.0542 0.0044 -0.0239 -0.0581 -0.1289 -0.2026 -0.1157">
            <LRDFeature positionX="22" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2329">
        <HistogramWeakHypothesis predictionValues="-0.1553 0.0693 0.0596 0.041 0.0303 0.0181 0.0063 0.0391 -0.0659 -0.0459 -0.0361 -0.0308 -0.0127 0.0356 0.0181 0.0571 -0.0142">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2393">
        <HistogramWeakHypothesis predictionValues="0.0786 -0.0352 -0.1733 -0.2075 -0.1167 -0.0601 -0.0054 -0.0078 0.0547 0.0513 0.0605 0.0317 0.021 -0.0264 -0.104 -0.1895 -0.1045">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2373">
        <HistogramWeakHypothesis predictionValues="-0.0542 0.0947 0.1294 0.0776 0.0552 -0.0151 -0.0112 0.0166 -0.0669 -0.0522 -0.0498 -0.083 0.0522 0.0967 0.0977 0.0479 -0.0249">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2559">
        <HistogramWeakHypothesis predictionValues="-0.2617 -0.3887 -0.2563 -0.0991 0.0146 -0.0083 0.022 -0.0049 -0.0234 0.043 0.0371 0.0439 -0.0405 -0.0542 -0.1733 -0.2275 -0.2559">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2578">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.1206 -0.0649 0.0234 0.0396 0.0708 -0.0239 -0.0845 -0.0122 -0.0771 -0.0054 0.1113 0.0718 0.0264 -0.022 -0.1377 -0.02">
            <LRDFeature positionX="12" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.249">
        <HistogramWeakHypothesis predictionValues="-0.0254 -0.1899 -0.0854 -0.0024 -0.0342 0.0029 0.0552 0.0649 -0.0693 0.0454 0.001 -0.0889 -0.1094 -0.0894 -0.1646 -0.1445 -0.1606">
            <LRDFeature positionX="2" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.271">
        <HistogramWeakHypothesis predictionValues="0.2036 0.1245 0.0845 0.0547 0.0498 -0.0034 0.0059 0.0078 -0.0488 -0.0205 -0.0713 -0.0352 -0.062 0.0322 0.0693 0.1294 0.2173">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2666">
        <HistogramWeakHypothesis predictionValues="0.1147 0.0059 -0.0273 -0.062 -0.04 -0.0337 -0.0122 0.0991 -0.0205 0.1094 -0.02 -0.0581 -0.082 -0.0698 -0.0635 0.0571 0.0264">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2568">
        <HistogramWeakHypothesis predictionValues="-0.1011 0.0791 -0.0459 -0.0625 -0.0356 -0.0278 -0.0674 0.063 -0.0503 0.1294 0.04 0.0161 0.0015 -0.0225 -0.0996 -0.0767 -0.1162">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2725">
        <HistogramWeakHypothesis predictionValues="-0.2612 -0.126 -0.1719 0.0288 0.0474 0.0127 0.0313 -0.0117 -0.061 0.0522 0.0215 -0.0313 -0.1011 -0.2285 -0.123 -0.1465 -0.1699">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2817">
        <HistogramWeakHypothesis predictionValues="-0.3755 -0.2715 -0.25 -0.1797 -0.0596 -0.0186 0.0127 0.04 -0.0444 0.0356 0.0586 -0.0288 -0.0791 -0.0859 -0.0991 -0.21 -0.1255">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2856">
        <HistogramWeakHypothesis predictionValues="-0.1958 -0.1514 -0.1353 -0.0889 -0.0215 0.0054 0.0078 0.0845 -0.0605 0.0908 -0.002 0.0522 0.0352 -0.0483 -0.0786 -0.0391 0.0728">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2983">
        <HistogramWeakHypothesis predictionValues="-0.0313 -0.2407 -0.1929 -0.1963 -0.0508 -0.0161 0.0215 0.0322 -0.0747 0.0137 0.0474 -0.0088 -0.0415 -0.0605 -0.1636 -0.2104 -0.2104">
            <LRDFeature positionX="20" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2837">
        <HistogramWeakHypothesis predictionValues="-0.0781 0.0034 -0.062 -0.0498 -0.0767 -0.0195 0.0005 0.0796 0.0308 0.0771 0.041 0.0244 -0.0078 -0.0854 -0.1216 -0.126 -0.2827">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3052">
        <HistogramWeakHypothesis predictionValues="-0.0933 -0.022 -0.0015 0.0488 0.0088 -0.0415 -0.0054 -0.0488 0.272 0.063 0.0649 0.0356 0.0283 -0.0405 -0.0435 -0.2188 -0.3594">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3101">
        <HistogramWeakHypothesis predictionValues="-0.2427 -0.2266 -0.147 -0.0581 -0.0415 -0.0225 0.0332 0.0498 -0.0293 0.0049 0.0078 -0.1064 -0.126 -0.2354 -0.2661 -0.2173 -0.1631">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3149">
        <HistogramWeakHypothesis predictionValues="-0.1606 -0.1885 -0.1099 -0.1685 -0.1147 -0.0845 -0.0684 0.0249 0.0161 0.0684 0.0244 0.0117 0.0049 -0.0098 -0.0503 0.0698 0.1079">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2949">
        <HistogramWeakHypothesis predictionValues="-0.1748 -0.0991 -0.0947 -0.0674 0.0527 0.0571 -0.0396 0.0693 -0.0508 0.0688 -0.0122 0.0811 0.0313 -0.0259 -0.0371 -0.0405 -0.0854">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3149">
        <HistogramWeakHypothesis predictionValues="0.1748 0.1367 0.0303 -0.0186 -0.0225 -0.0547 -0.061 -0.0708 -0.0469 -0.0581 -0.0488 -0.02 0.0073 0.0645 0.0674 0.105 0.2192">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3218">
        <HistogramWeakHypothesis predictionValues="-0.0605 0.0449 0.0615 0.0757 0.0903 0.0498 -0.0195 -0.0283 -0.1772 -0.0483 -0.0088 0.0293 0.0986 0.1333 0.146 0.002 -0.1318">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3379">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.1348 -0.1416 -0.1431 -0.0894 -0.0146 0.0337 0.0107 -0.019 0.041 0.0391 -0.064 -0.1372 -0.2158 -0.2251 -0.3101 -0.1113">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3345">
        <HistogramWeakHypothesis predictionValues="0.0117 -0.0142 0.1426 0.1147 -0.0254 -0.019 -0.0376 0.0117 -0.1006 -0.0405 -0.0801 -0.0181 -0.0049 0.0962 0.0981 0.0156 0.1719">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3242">
        <HistogramWeakHypothesis predictionValues="-0.0366 -0.1255 -0.0996 -0.0615 -0.0376 -0.0107 -0.0142 0.0435 0.0239 0.0923 0.041 0.0181 -0.0239 -0.0923 -0.1416 -0.1621 -0.2192">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.335">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0635 -0.0962 -0.0991 -0.0444 -0.0303 -0.0098 0.0249 0.0728 0.0107 0.0488 0.062 0.0732 0.0122 -0.0239 -0.0557 -0.2104">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3511">
        <HistogramWeakHypothesis predictionValues="0.1367 0.1074 0.0581 0.0156 0.0205 -0.0103 -0.0684 -0.0376 -0.0596 -0.0552 -0.0537 -0.019 0.0103 0.0532 0.0762 0.1875 0.1582">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3521">
        <HistogramWeakHypothesis predictionValues="0.0015 0.1841 0.248 0.2153 0.2104 0.1567 0.1074 0.0537 0.1216 -0.0366 -0.0405 -0.0493 -0.0381 0.0093 0.0635 0.0562 0.1021">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3555">
        <HistogramWeakHypothesis predictionValues="-0.1392 -0.1108 -0.1558 -0.0581 -0.0737 -0.0146 0.0088 0.02 0.0078 0.0332 0.0479 0.0259 0.0181 -0.0493 -0.1025 -0.2061 -0.2705">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3687">
        <HistogramWeakHypothesis predictionValues="-0.0088 0.1514 0.146 0.1899 0.0884 -0.0117 -0.0171 -0.0303 -0.0508 -0.0327 -0.0327 -0.0444 0.0308 0.0845 0.1304 0.1211 -0.105">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3652">
        <HistogramWeakHypothesis predictionValues="-0.1367 -0.0449 -0.041 -0.0708 0.0098 -0.0444 0.0356 0.0864 0.2554 0.0962 0.0249 -0.0532 -0.0166 -0.0469 -0.0498 -0.0747 -0.1221">
            <LRDFeature positionX="16" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3657">
        <HistogramWeakHypothesis predictionValues="-0.1445 -0.2607 -0.1636 -0.022 0.0073 0.0132 0.0571 0.042 -0.0723 -0.0479 -0.0181 -0.0688 -0.0981 0.042 0.0249 0.1226 0.2549">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3901">
        <HistogramWeakHypothesis predictionValues="-0.0361 -0.2588 -0.0732 0.0078 0.0366 0.0264 0.0122 -0.0459 0.2749 -0.022 -0.0005 -0.0151 -0.0024 0.0591 0.0918 -0.0718 0.0034">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3906">
        <HistogramWeakHypothesis predictionValues="-0.0254 -0.0771 -0.1392 -0.0767 -0.0215 0.0034 0.0474 0.0352 0.1099 0.0088 0.0464 -0.0098 -0.0313 -0.0762 -0.1328 -0.022 -0.1206">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3896">
        <HistogramWeakHypothesis predictionValues="0.2129 0.2031 0.1704 0.0981 0.0688 -0.0049 -0.0015 -0.0425 -0.0435 -0.0464 -0.0044 -0.0537 0.0425 0.1421 0.1978 0.0791 0.1016">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3867">
        <HistogramWeakHypothesis predictionValues="-0.0503 -0.043 -0.1689 -0.2075 -0.1362 -0.1348 -0.0146 -0.0088 0.0698 0.0361 0.0259 -0.0645 -0.0854 -0.1509 -0.1299 -0.0254 -0.0854">
            <LRDFeature positionX="2" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4077">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.1563 -0.0386 0.0151 0.064 0.0439 -0.0068 -0.0313 0.2065 -0.0483 -0.0063 0.0488 -0.0103 -0.0366 -0.0376 0.0361 -0.0439">
            <LRDFeature positionX="6" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4014">
        <HistogramWeakHypothesis predictionValues="-0.1753 -0.001 0.0161 0.0244 0.0444 0.019 -0.0581 0.0649 -0.0898 -0.0371 -0.0791 0.001 0.0488 0.0532 0.1001 0.1289 -0.0615">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3936">
        <HistogramWeakHypothesis predictionValues="0.0483 -0.0454 -0.0352 -0.0601 -0.083 -0.0059 0.0425 0.0767 -0.0215 0.0635 -0.0332 -0.0493 -0.1543 -0.0571 -0.1045 -0.085 -0.0825">
            <LRDFeature positionX="24" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3945">
        <HistogramWeakHypothesis predictionValues="-0.2539 -0.1113 -0.1919 -0.0474 -0.0498 0.0195 0.0352 0.0601 -0.0547 0.0244 0.021 -0.0483 -0.0986 -0.125 -0.2026 -0.2905 -0.1045">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4033">
        <HistogramWeakHypothesis predictionValues="-0.0815 -0.1294 -0.0854 -0.0132 0.0327 0.0718 -0.0161 0.0356 -0.0654 0.0591 0.022 0.0503 0.022 -0.1006 -0.1494 -0.0952 0.061">
            <LRDFeature positionX="20" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4087">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.0352 -0.0498 0.0181 0.0552 0.061 0.0259 -0.0801 0.2271 -0.0762 0.0127 0.0366 0.0786 0.0317 -0.0103 0.0405 0.0156">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4175">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.0879 -0.1387 -0.002 0.0469 0.0454 0.0259 0.0459 -0.0239 -0.0449 0.0049 0.041 0.0562 0.0234 -0.001 -0.0425 -0.2324">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4268">
        <HistogramWeakHypothesis predictionValues="0.1201 0.0967 0.0649 0.0083 -0.0249 -0.0391 -0.0444 -0.0293 -0.064 0.0176 -0.0083 0.0811 0.0513 0.0195 -0.0806 -0.1694 -0.1772">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4302">
        <HistogramWeakHypothesis predictionValues="0.1738 0.1929 0.022 0.0415 0.0239 -0.0342 -0.0073 -0.0249 -0.1333 -0.0229 -0.0093 -0.0225 0.0303 0.0957 0.1177 0.123 0.3159">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4224">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.0889 -0.0977 -0.0825 -0.0508 -0.0352 -0.0078 0.062 0.0059 0.0752 0.0332 0.0186 -0.0005 -0.0391 -0.0513 -0.2754 -0.2368">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4351">
        <HistogramWeakHypothesis predictionValues="0.1929 0.1123 0.1143 0.0469 -0.0356 -0.02 -0.0229 -0.0264 -0.0933 -0.0034 -0.0405 -0.0225 -0.0337 0.0088 0.1108 0.1733 0.1167">
            <LRDFeature positionX="16" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4507">
        <HistogramWeakHypothesis predictionValues="-0.0552 -0.2554 -0.2231 -0.251 -0.1465 -0.0288 -0.0225 0.0068 0.0161 0.0337 0.0293 0.0264 -0.0337 -0.1436 -0.2852 -0.231 -0.0986">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4434">
        <HistogramWeakHypothesis predictionValues="-0.1055 0.0059 0.1025 0.0664 0.041 0.02 -0.0444 -0.0557 -0.0142 -0.0781 -0.0728 -0.0435 0.0122 0.0664 0.0703 0.063 -0.0522">
            <LRDFeature positionX="14" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4595">
        <HistogramWeakHypothesis predictionValues="-0.4326 -0.354 -0.105 -0.1094 0.0078 0.0439 0.0356 -0.0156 -0.0088 -0.0327 0.0181 0.0688 0.0435 0.0664 0.0581 -0.0884 -0.1157">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4697">
        <HistogramWeakHypothesis predictionValues="0.1802 0.0557 0.0352 -0.0469 0.0073 -0.0386 -0.0479 -0.0459 -0.0947 -0.0161 -0.0034 0.0654 0.0313 0.0093 0.0029 -0.0044 0.1055">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4492">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.0713 -0.0098 -0.0376 0.04 0.0625 0.0532 0.0454 -0.0151 0.0024 0.022 -0.0278 -0.0327 -0.0986 -0.0952 -0.1851 -0.2212">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4497">
        <HistogramWeakHypothesis predictionValues="-0.1235 -0.2188 -0.1465 -0.1382 -0.0645 -0.0195 -0.0039 0.0479 0.0532 0.0464 0.0391 0.0474 -0.0186 -0.042 -0.1016 -0.1357 -0.1919">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4624">
        <HistogramWeakHypothesis predictionValues="-0.1396 -0.0747 -0.0581 -0.0806 -0.0273 -0.0229 0.0415 0.0454 -0.0137 -0.0288 -0.0464 -0.0532 0.0708 0.1924 0.1855 0.186 0.1133">
            <LRDFeature positionX="8" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4658">
        <HistogramWeakHypothesis predictionValues="0.2212 0.0723 -0.0049 0.0591 0.0659 0.042 -0.0356 -0.0347 -0.1182 -0.0073 -0.0718 0.0288 0.0132 0.0068 -0.0527 0.0308 0.2324">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4712">
        <HistogramWeakHypothesis predictionValues="0.0088 -0.0659 -0.0908 0.0234 0.0171 -0.0293 -0.0049 0.0103 0.209 0.0146 -0.0376 -0.061 -0.001 -0.0151 0.0869 -0.0288 -0.0254">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4668">
        <HistogramWeakHypothesis predictionValues="0.1021 0.1157 0.1182 0.0474 -0.082 -0.0215 -0.0293 -0.0068 -0.1138 0.0337 0.0156 0.0186 -0.0503 0.0215 0.1172 -0.0542 0.0205">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4658">
        <HistogramWeakHypothesis predictionValues="0.167 0.0918 0.0601 0.0596 0.0156 0.0249 0.0117 -0.0659 -0.1045 -0.0596 -0.0596 -0.0845 -0.0571 0.0347 0.0664 0.0674 0.0464">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4766">
        <HistogramWeakHypothesis predictionValues="0.1494 0.146 0.0679 0.04 0.0171 -0.04 -0.0562 -0.0342 -0.1094 -0.0479 -0.041 -0.0508 -0.0015 0.0083 -0.0127 0.0459 0.1099">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4678">
        <HistogramWeakHypothesis predictionValues="-0.1846 -0.1079 -0.1279 -0.1108 -0.0376 -0.0225 0.04 0.063 0.0571 0.0396 0.0552 0.0161 0.0225 -0.0269 -0.02 -0.0605 -0.1328">
            <LRDFeature positionX="12" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4795">
        <HistogramWeakHypothesis predictionValues="0.0547 -0.0576 0.0503 -0.0679 -0.0503 -0.0352 -0.0293 -0.0186 -0.0654 0.0439 0.0347 0.0913 0.0571 -0.0098 -0.0835 -0.1494 -0.1104">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4785">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.2222 -0.0942 -0.1353 -0.0405 -0.0269 0.0581 0.0762 -0.0508 0.043 0.0195 -0.0503 -0.0264 -0.0718 -0.1787 -0.3105 -0.1289">
            <LRDFeature positionX="14" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4883">
        <HistogramWeakHypothesis predictionValues="-0.1787 -0.2236 -0.1602 -0.0649 0.0054 0.0581 0.0093 0.0181 0.0127 -0.0303 0.022 0.0449 -0.0098 -0.1362 -0.2031 -0.3618 -0.1572">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4902">
        <HistogramWeakHypothesis predictionValues="-0.2266 -0.1187 -0.1001 -0.0796 -0.0493 -0.0117 -0.0068 0.0273 0.0122 0.04 0.0366 0.0317 0.0337 0.0469 0.0449 0.0313 -0.0977">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4839">
        <HistogramWeakHypothesis predictionValues="-0.1602 -0.1118 -0.1289 -0.1069 -0.0679 -0.0049 0.042 0.0337 0.0269 0.0752 0.0537 0.0122 -0.0278 -0.0942 -0.1631 -0.0776 -0.1523">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4824">
        <HistogramWeakHypothesis predictionValues="-0.0396 -0.0669 -0.1553 -0.0991 -0.1177 -0.0874 0.0049 0.0532 0 0.0801 -0.0503 -0.0181 -0.106 -0.1001 -0.063 -0.0952 -0.0649">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4873">
        <HistogramWeakHypothesis predictionValues="-0.1152 -0.147 -0.1465 -0.2046 -0.0815 -0.0391 -0.0088 0.0342 0.0859 0.0376 0.0122 -0.0723 -0.0508 -0.0737 -0.1567 -0.0308 -0.0732">
            <LRDFeature positionX="20" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4912">
        <HistogramWeakHypothesis predictionValues="-0.1436 -0.0327 0.0234 -0.0034 0.0161 0.0059 0.0356 0.0356 0.0229 0.0527 0.0156 0.084 0.0845 0.0381 0.0229 -0.0381 -0.0996">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5083">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.0806 -0.1816 0.0444 0.0088 -0.0044 0.0469 0.0835 0.3296 0.0049 0.0171 -0.0127 -0.0361 -0.0747 -0.0615 0.0493 0.1167">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5244">
        <HistogramWeakHypothesis predictionValues="-0.2031 -0.1743 -0.1724 -0.0039 0.0811 0.0264 0.0356 -0.0151 -0.0581 0.0313 0.0386 -0.0264 -0.0708 -0.2085 -0.1616 -0.1968 -0.1655">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5342">
        <HistogramWeakHypothesis predictionValues="-0.3472 -0.3896 -0.1528 -0.0576 -0.0186 0.0146 0.0342 0.0269 0.0015 0.0244 0.0073 -0.0298 -0.0747 -0.1641 -0.1772 -0.1855 -0.1831">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5366">
        <HistogramWeakHypothesis predictionValues="-0.042 -0.0708 0.0566 -0.0142 -0.0771 0.0244 0.0098 0.0615 -0.0234 0.0908 0.0776 0.0273 -0.0601 -0.0767 -0.0811 -0.1313 -0.1138">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5352">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.0498 -0.0122 -0.0464 -0.0435 0.0176 0.0161 0.0161 -0.1064 -0.0396 -0.0005 0.0405 0.0522 0.0713 0.0317 -0.103 -0.312">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.54">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.0674 -0.0298 -0.0264 -0.0063 0.0283 0.0493 0.0737 0.1025 0.0303 0.0215 0.0083 -0.0352 -0.0981 -0.1123 -0.2329 -0.3511">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5371">
        <HistogramWeakHypothesis predictionValues="-0.2881 -0.2324 -0.1279 -0.0991 -0.0347 -0.0117 0.0215 0.0244 -0.0547 0.0288 0.0391 0.0464 0.0293 0.0161 -0.0454 -0.1377 -0.1929">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5571">
        <HistogramWeakHypothesis predictionValues="-0.0317 0.0322 0.0498 0.041 0.0483 -0.0098 0.0239 0.0396 0.1387 -0.002 -0.0269 -0.0889 -0.0288 0.0493 0.019 0.1997 0.1235">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5513">
        <HistogramWeakHypothesis predictionValues="-0.1567 -0.1719 -0.0874 0.0024 0.0479 0.0781 -0.0308 0.0352 -0.1001 0.043 0.0273 0.0293 0.0083 -0.0503 -0.0742 -0.0483 0.1006">
            <LRDFeature positionX="2" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5547">
        <HistogramWeakHypothesis predictionValues="0.0029 -0.0171 -0.2178 -0.0884 -0.1133 -0.0781 -0.0034 0.0854 -0.0049 0.0239 -0.0322 -0.04 -0.1162 -0.0713 -0.0303 0.0166 -0.043">
            <LRDFeature positionX="0" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5483">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.0293 -0.062 -0.0342 0.0273 0.0693 -0.0557 0.0435 0.0151 0.0977 -0.0098 0.0479 0.0254 -0.0347 -0.019 -0.0952 -0.165">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5601">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.2603 -0.2417 -0.1592 -0.0815 -0.0454 0.0239 0.0303 -0.0581 0.0132 0.0527 -0.0171 -0.0415 -0.1621 -0.0854 -0.231 -0.1177">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5742">
        <HistogramWeakHypothesis predictionValues="-0.1836 -0.0728 0.1328 0.1626 0.082 0.0498 0.0156 -0.0449 -0.082 -0.04 -0.0327 -0.001 0.0518 0.1006 0.103 -0.0679 -0.1494">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5708">
        <HistogramWeakHypothesis predictionValues="-0.0942 -0.0474 -0.0488 0.002 0.0396 0.002 0.0527 0.0757 -0.0103 0.0815 0.022 0.0103 0.0259 -0.0254 -0.1895 -0.2017 -0.0918">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5762">
        <HistogramWeakHypothesis predictionValues="0.1743 0.0186 -0.0083 -0.0566 -0.0532 -0.043 -0.0361 -0.041 -0.021 0.0166 -0.0093 -0.0234 0.0503 0.0356 0.0249 0.0571 0.0435">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5923">
        <HistogramWeakHypothesis predictionValues="-0.2964 -0.1948 -0.1367 -0.104 0.0552 0.0215 -0.0146 -0.0073 -0.0078 -0.0103 -0.0195 0.0293 0.0874 0.106 0.1553 0.0371 0.0225">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5957">
        <HistogramWeakHypothesis predictionValues="-0.0156 -0.1035 0.0244 0.0698 0.0586 0.0791 0.0342 -0.0049 0.1089 -0.0361 -0.0244 0.0044 0.0566 0.002 -0.0317 -0.1851 -0.3086">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5986">
        <HistogramWeakHypothesis predictionValues="0.0273 -0.1064 -0.0591 -0.083 -0.0259 -0.021 0.0088 0.022 0.0288 0.0718 0.0513 0.0386 0.0044 -0.0181 -0.042 -0.1143 -0.3149">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6182">
        <HistogramWeakHypothesis predictionValues="0.1943 0.0527 0.0161 0.0171 -0.0049 -0.0522 -0.0283 -0.0664 -0.0327 -0.0459 -0.0498 0.0215 -0.0088 0.04 0.0259 0.1509 0.2305">
            <LRDFeature positionX="6" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6265">
        <HistogramWeakHypothesis predictionValues="-0.0815 -0.3545 -0.1914 -0.1953 -0.1377 -0.0737 -0.0264 -0.0044 -0.0444 0.0254 0.0483 0.0371 -0.0068 -0.0278 -0.1494 -0.2085 -0.105">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6172">
        <HistogramWeakHypothesis predictionValues="-0.167 -0.0879 -0.0669 0.0674 0.0313 0.0317 -0.0166 0.0371 -0.0405 0.0381 -0.0269 0.0342 0.0483 -0.0063 -0.0532 -0.0767 -0.1401">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6201">
        <HistogramWeakHypothesis predictionValues="0.0293 0.0586 0.0435 0.0508 0.0137 -0.002 -0.0439 -0.1265 -0.0381 -0.0898 -0.0171 0.0049 0.0308 0.0767 0.0508 -0.0142 -0.085">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6284">
        <HistogramWeakHypothesis predictionValues="0.1582 0.1167 0.1035 0.0698 0.0137 0.0112 -0.0317 0.0122 -0.019 -0.0352 -0.0908 -0.0239 -0.0376 0.0586 0.104 0.0854 0.1318">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6235">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.144 -0.1226 -0.1333 -0.1118 -0.0435 -0.0122 -0.0024 0.0415 0.0522 0.0391 0.0396 0.0376 0.0142 -0.0098 -0.1147 -0.2583">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6509">
        <HistogramWeakHypothesis predictionValues="-0.231 -0.3315 -0.2886 -0.1523 -0.062 -0.0117 0.0269 0.0205 0.0049 -0.0024 0.0317 0.021 -0.0508 -0.104 -0.2129 -0.1489 -0.1597">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6558">
        <HistogramWeakHypothesis predictionValues="0.3296 0.1494 0.1055 0.04 -0.0396 -0.02 -0.0239 -0.0195 -0.0796 -0.0186 -0.0269 0.0166 -0.0215 0.0391 0.1143 -0.0874 -0.1875">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6426">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.1162 -0.061 -0.021 0.0273 0.084 0.0308 0.0156 -0.0322 0.0112 0.0225 -0.0107 -0.0698 -0.104 -0.0605 -0.1851 -0.1494">
            <LRDFeature positionX="20" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6333">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.1021 -0.1235 -0.0796 -0.0259 -0.0044 0.04 0.0571 -0.0479 0.0444 0.0234 0.042 -0.0342 -0.0654 -0.062 -0.168 -0.2192">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6626">
        <HistogramWeakHypothesis predictionValues="0 -0.0117 0.2134 0.0757 0.0713 0.0352 -0.0396 -0.0254 0.126 -0.0425 -0.0103 0.0332 0.0562 0.1226 0.0205 -0.019 -0.0776">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6606">
        <HistogramWeakHypothesis predictionValues="-0.1758 -0.083 -0.0547 -0.0835 -0.0337 -0.0005 0.0249 0.0728 0.001 0.0239 0.04 -0.0117 0.0293 -0.0093 -0.1357 -0.125 -0.1934">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6709">
        <HistogramWeakHypothesis predictionValues="0.0239 0.1001 0.0991 0.0977 0.0786 0.0249 0.0181 -0.0107 -0.0435 -0.0332 -0.0283 -0.0659 0.0288 0.1064 0.124 0.1216 0.0063">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6704">
        <HistogramWeakHypothesis predictionValues="0.1152 -0.1006 0.0313 -0.0283 -0.0186 -0.0225 -0.0366 -0.0068 -0.0146 0.0161 0.0034 -0.0093 -0.0059 0.0098 0.0674 0.1377 0.3081">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6567">
        <HistogramWeakHypothesis predictionValues="-0.1567 -0.0591 -0.0278 -0.0327 0.0024 0.0298 0.0093 0.001 0.0112 -0.0181 0.0103 0.0605 0.0752 0.0659 0.062 0.0249 -0.0894">
            <LRDFeature positionX="4" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6743">
        <HistogramWeakHypothesis predictionValues="-0.188 -0.2388 -0.2617 -0.1763 -0.0503 -0.0322 -0.0195 0.02 -0.0239 0.0278 0.0645 0 -0.0371 -0.1938 -0.1465 -0.0908 -0.1875">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6812">
        <HistogramWeakHypothesis predictionValues="-0.0254 -0.0615 -0.0474 0.0913 0.0171 0.0254 -0.0356 -0.0015 0.1865 -0.0625 0.0044 0.0293 0.105 0.061 0.0327 -0.0059 -0.0044">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6938">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.0938 -0.0581 -0.0112 0.0176 0.0063 0.0112 -0.0449 0.2427 0.0132 0.0107 0.0049 0.0889 0.0425 0.084 -0.0059 0.042">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6909">
        <HistogramWeakHypothesis predictionValues="-0.3403 -0.2622 -0.0615 0.0068 0.0493 0.0518 0.0063 -0.0366 -0.1177 -0.0156 0.0342 0.063 0.0737 0.0112 -0.0596 -0.1958 -0.1475">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7036">
        <HistogramWeakHypothesis predictionValues="-0.188 -0.0723 -0.0742 0.019 0.0391 0.0288 0.0361 -0.0254 -0.019 -0.0425 -0.0513 -0.022 0.002 0.0327 0.1279 0.1846 0.3398">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6982">
        <HistogramWeakHypothesis predictionValues="-0.0479 -0.0859 0.0259 -0.0752 -0.0239 0.0054 -0.0073 0.0811 -0.0396 0.0176 -0.0337 -0.0962 -0.1094 -0.0845 -0.1157 -0.1167 -0.0938">
            <LRDFeature positionX="24" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6963">
        <HistogramWeakHypothesis predictionValues="-0.0933 -0.166 -0.0864 -0.1084 -0.0581 -0.0332 0.0396 0.0444 -0.0459 0.0498 0.0298 -0.0298 -0.0557 -0.1206 -0.1396 -0.2715 -0.1338">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7056">
        <HistogramWeakHypothesis predictionValues="0.019 0.2114 0.1753 0.0957 0.0732 -0.0137 0.0059 -0.0063 -0.0347 -0.0547 -0.02 -0.0483 0.0303 0.0645 0.0908 0.0005 0.0322">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6992">
        <HistogramWeakHypothesis predictionValues="-0.3208 -0.2085 -0.2144 -0.1563 -0.0811 -0.0112 0.0454 0.0195 -0.0474 0.0234 0.0283 -0.0269 -0.0654 -0.104 -0.1577 -0.1177 -0.2515">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7007">
        <HistogramWeakHypothesis predictionValues="0.0356 0.0234 0.0498 0.0415 -0.0239 0.0024 0.0332 -0.0137 -0.2007 -0.0063 0.0342 0.0098 0.0503 0.0249 -0.0732 -0.1621 -0.0991">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6997">
        <HistogramWeakHypothesis predictionValues="-0.1123 -0.0244 -0.0049 0.0059 0.0029 0.0068 0.0361 0.0645 -0.0127 0.0132 -0.0273 0.0254 -0.0454 -0.1055 -0.2476 -0.1724 -0.3276">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7012">
        <HistogramWeakHypothesis predictionValues="-0.2998 -0.1538 -0.002 0.0117 0.0439 -0.0186 0.0278 0.0386 -0.0835 0.0225 0.0576 -0.0054 -0.0254 -0.0581 -0.1396 -0.0874 -0.104">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7192">
        <HistogramWeakHypothesis predictionValues="0.1431 -0.0127 -0.022 -0.0059 -0.0029 -0.0024 -0.0591 -0.022 0.3687 0.0552 0.0649 0.061 -0.0205 0.0137 0.0703 0.1934 0.1235">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7173">
        <HistogramWeakHypothesis predictionValues="-0.0498 -0.0879 -0.0093 0.0513 0.0728 0.0615 0.0259 -0.0293 -0.0439 -0.0435 -0.042 -0.0186 0.019 0.0161 0.0464 0.0181 -0.063">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7183">
        <HistogramWeakHypothesis predictionValues="-0.1538 -0.1978 -0.1294 -0.0928 -0.0679 -0.0313 0.002 0.0649 0.0308 0.0547 0.0317 0.0127 -0.0107 -0.041 -0.0693 -0.124 -0.1807">
            <LRDFeature positionX="4" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7202">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0679 0.0415 0.063 -0.0054 -0.019 0.0044 0.0293 -0.1563 0.0347 0.0518 0.0073 -0.0171 -0.0708 -0.1729 -0.2935 -0.1426">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7202">
        <HistogramWeakHypothesis predictionValues="-0.0146 -0.1416 -0.0571 -0.0229 0.0078 0.0332 0.021 0.0273 0.0889 -0.0229 -0.0688 -0.0791 -0.0908 -0.1396 -0.0679 -0.0942 -0.0518">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7261">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.1519 -0.0498 -0.0342 0.0229 0.0513 0.0718 0.0103 -0.0005 0.0244 0.0195 0.0186 -0.0313 -0.1567 -0.1099 -0.0313 -0.0625">
            <LRDFeature positionX="0" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7368">
        <HistogramWeakHypothesis predictionValues="-0.1294 -0.189 -0.0645 -0.043 -0.0088 0.0176 0.0664 0.0835 0.0645 0.0518 0.0103 -0.0293 -0.0352 -0.022 0.022 -0.0146 -0.0659">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7368">
        <HistogramWeakHypothesis predictionValues="-0.1489 -0.1802 -0.0884 0.0415 0.0522 -0.0234 -0.0186 0.0576 0.0923 0.0288 -0.0376 -0.0679 -0.0103 0.0352 0.0957 0.1689 -0.0889">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7368">
        <HistogramWeakHypothesis predictionValues="-0.2236 -0.085 -0.0459 0.0317 0.0757 0.0317 -0.0044 0.0415 -0.0513 0.0552 -0.0464 -0.0156 0.0234 -0.0059 -0.0933 -0.0537 0.0166">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7529">
        <HistogramWeakHypothesis predictionValues="-0.0503 0.0571 0.0889 0.1133 0.0688 -0.0645 -0.0151 -0.0151 -0.0708 -0.0234 -0.0098 -0.043 0.0356 0.0405 0.0386 0.1162 -0.0527">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7236">
        <HistogramWeakHypothesis predictionValues="-0.1348 -0.2261 -0.1455 -0.21 -0.1646 -0.0728 -0.0127 0.0049 0.0005 0.0288 0.0024 0.064 0.0449 0.0425 -0.0435 -0.0093 -0.0977">
            <LRDFeature positionX="4" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.748">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.0181 -0.0137 -0.0024 0.0044 0.0376 0.0723 0.0283 0.0186 0.0298 0.0181 -0.0029 -0.0371 -0.0649 -0.0796 -0.1421 -0.2197">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7471">
        <HistogramWeakHypothesis predictionValues="0.0073 -0.0454 -0.146 -0.0942 -0.0669 0.0156 0.0176 0.0415 0.0273 0.0391 -0.0225 0.0386 -0.0518 -0.062 -0.1348 -0.228 -0.0962">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7642">
        <HistogramWeakHypothesis predictionValues="-0.1328 -0.1377 -0.083 -0.0278 -0.042 -0.0112 0.02 0.0298 0.2764 -0.0732 0.0161 0.0249 0.0186 -0.0317 -0.0122 -0.0142 0.1387">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7686">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.1011 -0.1411 -0.0571 -0.0024 0.0313 0.0254 0.0269 0.0166 0.0181 0.022 0.0029 -0.0161 -0.106 -0.2998 -0.2578 -0.146">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.769">
        <HistogramWeakHypothesis predictionValues="0.0571 0.0474 0.0361 0.0508 0.0103 -0.0117 -0.0698 -0.0264 -0.04 -0.0693 -0.0762 -0.0337 0.0098 -0.0225 0.0454 0.1362 0.0967">
            <LRDFeature positionX="10" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7749">
        <HistogramWeakHypothesis predictionValues="0.1055 0.0552 0.0747 0.0215 -0.0537 -0.0107 -0.0254 -0.0107 -0.0039 -0.0293 -0.0088 -0.0151 -0.0493 -0.0181 0.0996 0.084 0.2065">
            <LRDFeature positionX="10" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7632">
        <HistogramWeakHypothesis predictionValues="-0.1538 -0.1479 -0.1416 -0.061 -0.0249 0.0322 0.0684 0.042 -0.104 0.0332 -0.043 -0.0713 -0.0327 -0.0059 0.0098 -0.0376 0.0347">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7759">
        <HistogramWeakHypothesis predictionValues="-0.1216 -0.1479 -0.103 0.0142 0.0166 0.0508 0.0337 -0.0796 -0.0171 -0.0562 0.0186 0.0508 0.0454 0.042 -0.0874 -0.1738 -0.0864">
            <LRDFeature positionX="12" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7856">
        <HistogramWeakHypothesis predictionValues="-0.0479 -0.1382 -0.0903 -0.0474 -0.061 0.0146 -0.0024 0.0796 0.0205 0.022 0 0.0278 0.0093 -0.0298 -0.0688 -0.2163 -0.1875">
            <LRDFeature positionX="8" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7886">
        <HistogramWeakHypothesis predictionValues="0.0483 0.1143 0.0645 0.0332 -0.0029 -0.0449 -0.0474 -0.0439 0.2368 -0.04 0.0166 0.0166 -0.0015 0.0586 0.1328 0.1743 0.04">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7749">
        <HistogramWeakHypothesis predictionValues="-0.2192 -0.1772 -0.1055 -0.0469 0.0493 0.0664 0.0278 -0.0288 0.0415 0.0186 0.0127 0.0454 -0.043 -0.0186 -0.0693 -0.0449 0.002">
            <LRDFeature positionX="12" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7974">
        <HistogramWeakHypothesis predictionValues="0.2695 0.1772 0.0835 -0.0103 -0.0479 -0.0063 -0.0288 -0.0664 -0.0166 -0.0527 -0.0142 0.0317 0.0337 0.0024 0.064 0.083 0.082">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8032">
        <HistogramWeakHypothesis predictionValues="0.1963 0.0747 0.0747 0.0283 -0.0356 0.0376 0.002 0.0039 0.0435 -0.0103 -0.0645 -0.0527 0.0181 -0.0273 0.0488 0.1147 0.2183">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8076">
        <HistogramWeakHypothesis predictionValues="-0.0215 0.0171 0.0015 -0.0181 -0.0278 0.0166 -0.0024 0.0488 0.0166 0.0835 0.0576 -0.002 -0.0342 -0.104 -0.1631 -0.3496 -0.2686">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8096">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.0815 -0.0859 -0.1235 -0.0376 -0.0298 0.0298 0.0195 -0.0596 0.0415 0.0181 0.0127 -0.0776 -0.144 -0.2285 -0.1685 -0.1118">
            <LRDFeature positionX="4" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8032">
        <HistogramWeakHypothesis predictionValues="-0.2534 -0.2559 -0.0737 -0.1465 -0.0166 -0.0327 0.0352 0.0332 -0.0068 0.0376 0.022 -0.0273 -0.0386 -0.1133 -0.1694 -0.2266 -0.189">
            <LRDFeature positionX="14" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8281">
        <HistogramWeakHypothesis predictionValues="0.2935 0.0479 0.0068 0.0322 0.0386 0.0386 -0.0522 0.002 -0.1387 -0.0103 -0.0459 0.0229 0.0254 0.0146 -0.0254 0.0225 0.1377">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8237">
        <HistogramWeakHypothesis predictionValues="-0.0547 0.1172 0.0864 0.0176 0.001 -0.0176 -0.0366 -0.0186 -0.0015 -0.0313 0.001 0.0454 0.0127 0.0415 0.0459 -0.0186 -0.1328">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8306">
        <HistogramWeakHypothesis predictionValues="-0.2236 -0.2109 -0.2227 -0.0234 -0.0396 -0.0244 0.002 0.0308 -0.0161 0.0391 0.021 0.0254 0.042 0.0244 -0.061 -0.0869 -0.1953">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8208">
        <HistogramWeakHypothesis predictionValues="-0.1484 -0.0859 -0.0347 0.041 -0.0234 -0.0103 0.0708 0.0723 0.0127 0.0498 0.0293 0.0308 0.0273 0.0254 -0.0073 -0.0186 -0.1187">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8281">
        <HistogramWeakHypothesis predictionValues="-0.0269 -0.0127 0.042 0.0381 0.0586 0.0537 -0.0552 -0.019 -0.1216 -0.0127 -0.021 0.0679 0.0283 0.0474 -0.0728 -0.0923 -0.1895">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8315">
        <HistogramWeakHypothesis predictionValues="-0.271 -0.2827 -0.0605 0.0098 0.0117 -0.0352 -0.0293 -0.0029 0.0205 0.0342 0.0718 0.0566 0.0674 0.0747 -0.0703 -0.1953 -0.1611">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8335">
        <HistogramWeakHypothesis predictionValues="-0.1074 -0.0376 -0.0181 -0.001 -0.0005 0.0063 0.064 0.0483 0.0977 0.0332 0.0664 -0.0132 -0.0308 -0.0635 -0.1367 -0.0938 -0.2915">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.834">
        <HistogramWeakHypothesis predictionValues="-0.2349 -0.2114 -0.1279 -0.0391 -0.0195 -0.0249 0.0234 0.0288 -0.0903 0.0439 0.0542 0.0195 0.0112 -0.0498 -0.0859 -0.1333 -0.2559">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8506">
        <HistogramWeakHypothesis predictionValues="0.2393 0.2847 0.1719 0.0552 0.0376 0.0483 -0.0098 -0.0117 -0.0347 -0.0068 -0.0127 -0.062 -0.0371 -0.0112 0.0352 0.1953 0.3403">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8462">
        <HistogramWeakHypothesis predictionValues="-0.0498 -0.2402 -0.1655 -0.1177 -0.105 -0.0386 -0.0327 0.0166 -0.041 0.0415 0.0396 0.0083 -0.022 -0.0972 -0.1611 -0.2954 -0.1719">
            <LRDFeature positionX="0" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8623">
        <HistogramWeakHypothesis predictionValues="0.2817 0.0825 0.022 -0.0073 -0.0254 0.0156 -0.019 -0.0259 -0.0972 -0.0557 -0.0454 -0.0576 -0.021 0.0313 0.0327 0.0796 0.0806">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8564">
        <HistogramWeakHypothesis predictionValues="-0.0479 -0.1787 -0.0986 -0.0605 -0.0444 -0.0161 0.0322 0.04 -0.0479 0.0684 0.0264 -0.0327 -0.0625 -0.1104 -0.1899 -0.166 -0.0591">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8442">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.1216 -0.2065 -0.1323 -0.0752 -0.0493 0.0278 0.0537 -0.0752 0.0352 0.0093 0.0034 0.0063 -0.0503 -0.0576 -0.1118 -0.0405">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8521">
        <HistogramWeakHypothesis predictionValues="0.1011 0.0645 0.0518 -0.0098 -0.0117 -0.0703 -0.0713 -0.126 0.0044 -0.0586 -0.0405 -0.0342 -0.0288 -0.0151 0.0352 -0.0181 -0.0171">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8574">
        <HistogramWeakHypothesis predictionValues="-0.0532 -0.0703 -0.1104 0.0088 0.0542 0.0601 -0.0317 -0.0552 -0.0879 -0.0469 0.002 0.0625 0.0703 0.0361 0.002 -0.0532 0.0645">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8677">
        <HistogramWeakHypothesis predictionValues="0.1934 0.0308 0.0059 -0.0283 -0.0181 -0.0474 -0.0225 0.0684 -0.1152 0.0303 -0.002 0.0049 -0.0273 -0.0649 -0.0493 0.0771 0.002">
            <LRDFeature positionX="16" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8794">
        <HistogramWeakHypothesis predictionValues="0.0156 -0.186 -0.1055 -0.1519 -0.1406 -0.0879 -0.0259 0.0068 -0.02 0.0249 0.0469 0.0215 0 -0.0293 -0.1792 -0.2925 -0.1826">
            <LRDFeature positionX="18" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8862">
        <HistogramWeakHypothesis predictionValues="-0.2563 -0.1636 -0.0723 -0.0093 0.0498 0.0654 0.0386 -0.0273 -0.083 -0.0293 0.0254 0.0479 0.0176 -0.0728 -0.1685 -0.2207 -0.0962">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8916">
        <HistogramWeakHypothesis predictionValues="-0.0278 0.2021 0.0981 0.1069 0.0625 0.0552 -0.0049 -0.0415 -0.0586 -0.041 -0.0049 -0.0396 0.0479 0.0625 0.0063 0.0132 -0.106">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8784">
        <HistogramWeakHypothesis predictionValues="-0.1465 -0.0317 -0.125 -0.123 -0.0776 -0.0669 -0.0371 -0.0176 0.0264 0.0288 0.0439 0.0532 0.0063 -0.0229 -0.0342 0.0264 0.1328">
            <LRDFeature positionX="16" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8789">
        <HistogramWeakHypothesis predictionValues="-0.0068 -0.0415 -0.1006 -0.0664 -0.0972 -0.041 0.0156 0.0278 0.0327 0.0317 0.0557 0.0708 0.0391 -0.001 -0.0615 -0.0264 0.0259">
            <LRDFeature positionX="14" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8931">
        <HistogramWeakHypothesis predictionValues="-0.2427 0.0146 -0.0151 0.0752 0.0317 0.0254 0.0098 -0.0532 -0.0928 -0.0435 0.0322 0.0083 0.1025 -0.0112 0.1758 0.2061 0.1934">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8965">
        <HistogramWeakHypothesis predictionValues="0.0156 -0.0098 0.0645 0.1084 0.022 -0.0117 0.0747 -0.0273 -0.1274 -0.0288 -0.0059 -0.0161 0.0547 0.04 -0.0913 -0.2017 -0.0737">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8896">
        <HistogramWeakHypothesis predictionValues="-0.0083 0.0566 0.0283 0.0127 -0.0645 -0.0723 -0.083 -0.0957 -0.0234 0.0166 0.0298 0.0503 0.0801 0.0684 0.1323 -0.0044 -0.0718">
            <LRDFeature positionX="20" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.894">
        <HistogramWeakHypothesis predictionValues="-0.1733 -0.1865 -0.0791 -0.042 -0.0127 0.0083 0.0259 0.041 -0.0352 0.0435 -0.0024 0.0396 -0.02 -0.0034 -0.0854 -0.1392 -0.2676">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9126">
        <HistogramWeakHypothesis predictionValues="0.1743 0.1104 -0.0005 -0.0029 0.002 -0.0137 -0.0552 -0.0059 -0.0796 -0.0264 -0.0547 -0.0098 -0.0078 -0.0483 0.019 0.0737 0.1719">
            <LRDFeature positionX="10" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9092">
        <HistogramWeakHypothesis predictionValues="-0.271 -0.0825 -0.0718 -0.0303 -0.0283 0.0322 0.0093 0.0601 0.022 0.0742 0.0454 -0.0083 -0.0029 -0.0088 -0.0449 -0.0083 -0.2002">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9111">
        <HistogramWeakHypothesis predictionValues="-0.1411 -0.2017 -0.1694 -0.228 -0.0786 -0.0127 0.002 0.0098 0.041 0.0371 0.0112 -0.0425 -0.0723 -0.0952 -0.1157 -0.2061 -0.126">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9092">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.0093 -0.0308 -0.0068 -0.0566 0.022 0.0156 0.0371 -0.1128 0.0166 0.0552 -0.0088 -0.0342 -0.1328 -0.1904 -0.3062 -0.0796">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9248">
        <HistogramWeakHypothesis predictionValues="0.2563 0.0659 0.0239 -0.0259 -0.0537 0.0117 -0.0181 -0.0332 -0.0542 0.0034 0.0386 0.0034 -0.0059 0.0854 0.1328 0.0645 0.0903">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9224">
        <HistogramWeakHypothesis predictionValues="-0.1152 -0.1553 -0.2212 -0.1768 -0.1206 -0.0439 -0.0776 0.0098 0.0283 0.062 0.0376 0.0005 -0.0044 -0.0645 -0.0562 -0.0366 -0.0103">
            <LRDFeature positionX="0" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9292">
        <HistogramWeakHypothesis predictionValues="-0.2163 -0.2383 -0.1401 -0.1411 -0.0806 -0.0259 -0.0142 0.0229 -0.0503 0.0249 0.0269 0.0571 0.0381 -0.0132 -0.0474 -0.0449 -0.0513">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9121">
        <HistogramWeakHypothesis predictionValues="-0.3604 -0.3325 -0.0557 0.0015 0.0396 0.0215 0.0303 0.0288 -0.1299 0.0117 0.0654 -0.0435 -0.0273 -0.0981 -0.0991 -0.0654 -0.1416">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9219">
        <HistogramWeakHypothesis predictionValues="0.1421 0.1147 0.0054 -0.0381 -0.0454 -0.0674 -0.0737 -0.0503 0.0059 -0.021 0.0054 0.0083 0.0518 0.0771 0.0957 0.0957 0.0371">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9111">
        <HistogramWeakHypothesis predictionValues="-0.0415 -0.1328 -0.0391 -0.0049 -0.0591 0.019 0.0977 -0.0083 -0.1172 -0.0674 -0.0352 -0.0503 -0.0308 -0.0474 -0.1372 0.0444 -0.0308">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9146">
        <HistogramWeakHypothesis predictionValues="-0.167 -0.2222 -0.166 -0.0649 -0.043 -0.021 0.0117 0.064 -0.1094 0.0122 0.0332 -0.0483 -0.0557 0.0088 -0.0278 -0.1499 -0.2852">
            <LRDFeature positionX="20" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9087">
        <HistogramWeakHypothesis predictionValues="-0.1445 -0.061 -0.0835 -0.0674 -0.1084 -0.0488 -0.0269 0.0649 0.0269 0.1201 0.0371 0.0225 0.0073 -0.0313 -0.0645 -0.1162 -0.1211">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9058">
        <HistogramWeakHypothesis predictionValues="0.0439 -0.1045 -0.0171 -0.041 -0.0679 -0.0571 -0.0488 0.0483 0.1221 0.0596 0.0073 -0.0332 -0.0313 0.002 -0.0356 0.0479 -0.1021">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.917">
        <HistogramWeakHypothesis predictionValues="-0.0137 0.0278 0.001 0.0049 -0.0493 -0.0581 -0.0571 0.0703 0.0283 0.1089 0.0122 0.0273 0.0454 -0.0376 -0.0791 -0.1255 0.0049">
            <LRDFeature positionX="20" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8994">
        <HistogramWeakHypothesis predictionValues="-0.2446 -0.0859 -0.0845 -0.0347 0.0479 0.0635 0.0503 0.0591 0.0244 -0.0117 -0.0093 0.002 0.0029 -0.0117 -0.0234 -0.0615 -0.1494">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9077">
        <HistogramWeakHypothesis predictionValues="0.0947 0.1113 0.0557 0.0659 -0.0063 -0.0488 0.002 -0.0537 -0.1138 -0.0356 -0.0093 -0.0103 0.1021 0.1309 0.0723 0.0396 0.1387">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9258">
        <HistogramWeakHypothesis predictionValues="0.1284 0.0396 0.0454 -0.0122 -0.0068 -0.0425 -0.0615 0.0015 0.0283 -0.02 -0.0547 -0.0171 0.0327 0.0571 0.0566 0.1104 0.3354">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9233">
        <HistogramWeakHypothesis predictionValues="0.1333 0.0645 -0.0107 -0.0132 0.0029 -0.0073 -0.0918 -0.0674 -0.0801 -0.0703 -0.0317 -0.0186 0.0107 0.0239 0.0142 0.0835 0.1353">
            <LRDFeature positionX="6" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9263">
        <HistogramWeakHypothesis predictionValues="-0.2227 -0.0786 -0.0435 -0.0166 0.0186 0.0068 -0.0049 0.0342 0.021 0.0122 0.04 0.0537 0.0122 0.0327 0.0376 0.0518 -0.0469">
            <LRDFeature positionX="20" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9526">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.1934 -0.2002 -0.0518 -0.019 -0.0107 0.0366 0.0132 -0.042 0.0181 0.0278 0.002 -0.0093 -0.1104 -0.1411 -0.2075 -0.5806">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9565">
        <HistogramWeakHypothesis predictionValues="0.0698 0.0796 0.0508 0.0264 -0.0317 -0.041 -0.0386 -0.0601 -0.0479 -0.0483 -0.0391 -0.0278 -0.0552 -0.0698 -0.0093 0.0425 0.1221">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9502">
        <HistogramWeakHypothesis predictionValues="0.0317 0.083 0.0503 0.0322 -0.0063 -0.0181 -0.0249 -0.0859 0.0391 -0.0874 -0.0127 0.0288 0.0425 0.0923 0.1206 0.1025 0.0381">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.958">
        <HistogramWeakHypothesis predictionValues="-0.0059 -0.0215 -0.1094 -0.0078 -0.0298 0.0181 0.0024 0.0845 -0.0742 0.0396 -0.0786 -0.0742 -0.0249 0.0278 -0.0112 -0.0029 0.0215">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9575">
        <HistogramWeakHypothesis predictionValues="-0.1982 -0.2388 -0.1489 -0.0073 0.0273 -0.0049 0.0317 0.0591 -0.04 -0.0493 -0.0171 -0.0557 -0.0942 -0.0332 0.0576 0.0864 0.1699">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.979">
        <HistogramWeakHypothesis predictionValues="-0.0654 -0.2056 -0.3296 -0.0723 -0.0776 -0.0508 0.0215 0.0015 0.0439 0.0103 0.0415 -0.0103 -0.061 -0.166 -0.2466 -0.3208 -0.0601">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9971">
        <HistogramWeakHypothesis predictionValues="0.0522 0.1997 0.0786 0.0718 -0.0269 -0.0015 -0.0127 -0.0269 -0.0454 -0.0259 -0.0142 -0.0532 -0.0122 0.0366 0.0698 0.1519 0.166">
            <LRDFeature positionX="10" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9888">
        <HistogramWeakHypothesis predictionValues="-0.0537 -0.1577 -0.1016 -0.1279 -0.0806 -0.0684 -0.0425 0.0034 -0.0288 0.0659 0.0112 0.0083 -0.043 -0.0288 -0.1372 -0.334 -0.1382">
            <LRDFeature positionX="2" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9878">
        <HistogramWeakHypothesis predictionValues="0.043 0.0957 0.0513 0.0186 0.0137 -0.063 -0.0601 -0.0371 -0.0591 -0.0308 -0.0234 -0.0352 -0.0439 -0.063 -0.0264 0.0503 0.1118">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9766">
        <HistogramWeakHypothesis predictionValues="-0.2031 -0.0332 -0.0024 0.02 0.0269 0.0117 0.0356 0.0688 0.0381 0.0264 0.0039 0.0142 -0.0669 -0.1133 -0.0654 -0.0376 -0.2651">
            <LRDFeature positionX="22" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.999">
        <HistogramWeakHypothesis predictionValues="-0.0474 -0.25 -0.1694 -0.0938 -0.0522 -0.0679 -0.002 0.0313 -0.0269 0.0073 0.0332 0.0225 -0.0547 -0.0679 -0.2715 -0.3164 -0.144">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9902">
        <HistogramWeakHypothesis predictionValues="0.0635 -0.0439 0.042 -0.0908 0.0337 -0.0752 0.0645 0.0059 -0.0298 0.0303 0.0684 -0.0356 -0.0278 -0.0532 -0.0718 -0.0391 0.0317">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9912">
        <HistogramWeakHypothesis predictionValues="0.1279 0.0723 0.0215 -0.0073 -0.0347 -0.0186 -0.0552 -0.0825 -0.0083 -0.0591 -0.0366 0.002 0.022 0.0635 0.0449 0.0889 0.0386">
            <LRDFeature positionX="6" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9883">
        <HistogramWeakHypothesis predictionValues="0.1343 0.0176 -0.04 0.0444 0.0732 0.0791 -0.0522 -0.0527 -0.0806 -0.0171 -0.0454 0.0464 0.0195 0.0303 -0.0142 -0.0288 -0.0547">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.002">
        <HistogramWeakHypothesis predictionValues="-0.0537 0.0366 0.0493 0.0762 -0.0049 0.0098 -0.0166 0.0088 -0.0752 -0.0605 -0.0713 -0.0479 -0.0703 -0.0171 0.041 0.0811 0.127">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0015">
        <HistogramWeakHypothesis predictionValues="-0.23 -0.1846 -0.1006 -0.0542 -0.0869 -0.019 0.0244 0.041 -0.0547 0.0796 0.0083 0.0049 0.0181 0.0122 -0.0288 -0.1006 -0.1567">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0044">
        <HistogramWeakHypothesis predictionValues="-0.1587 -0.1401 -0.1729 -0.104 -0.0869 -0.0283 0.0464 0.0425 0.0059 0.0381 0.0039 -0.064 -0.0664 -0.0693 -0.1475 -0.1597 -0.0635">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0181">
        <HistogramWeakHypothesis predictionValues="-0.1851 -0.0332 0.0039 0.0635 0.0122 -0.0449 0.0352 0.0122 -0.104 -0.0215 -0.019 -0.0352 0.0835 0.1118 -0.0254 -0.0776 -0.1953">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0083">
        <HistogramWeakHypothesis predictionValues="-0.0762 0.0107 -0.0283 0.0181 -0.0342 -0.0254 0.0244 0.0166 -0.0103 0.0322 0.0425 0.0327 0.0557 0.0381 0.0122 0.0229 -0.1235">
            <LRDFeature positionX="10" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0313">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.2402 -0.1323 -0.0181 0.0073 0.0127 0.043 0.0088 -0.0015 -0.0205 0.002 0.0166 0.0469 -0.043 -0.1978 -0.2642 -0.2075">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0352">
        <HistogramWeakHypothesis predictionValues="-0.1416 -0.0645 -0.0732 -0.0127 0.0493 0.0332 -0.0112 0.084 -0.0381 0.1006 -0.0288 0.0269 0.02 -0.043 -0.1001 -0.0317 -0.0239">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0303">
        <HistogramWeakHypothesis predictionValues="-0.1694 -0.0137 0.0156 0.0566 0.1147 0.0479 0.0176 -0.0474 -0.063 -0.0762 -0.0176 -0.0132 0.0098 0.0063 0.0356 0.0918 0.0405">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0171">
        <HistogramWeakHypothesis predictionValues="-0.0898 -0.1382 -0.1094 -0.0078 0.0215 0.084 0 0.0449 -0.0493 0.0327 -0.0493 0.064 0.0015 -0.0659 -0.1157 -0.0708 0.0239">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0264">
        <HistogramWeakHypothesis predictionValues="-0.1558 -0.0698 -0.0337 -0.0557 -0.0684 -0.0205 0.0103 0.0425 0.0498 0.0713 0.0015 0.0146 -0.0288 -0.0664 -0.0664 -0.1777 -0.2075">
            <LRDFeature positionX="8" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0396">
        <HistogramWeakHypothesis predictionValues="0.0205 0.042 0.0132 0.0083 -0.0459 -0.0308 -0.041 -0.0474 -0.0864 0.0093 -0.0063 -0.019 0.0249 0.0425 0.104 0.1411 0.2134">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0269">
        <HistogramWeakHypothesis predictionValues="0.0894 -0.0317 -0.1006 0.0122 0.0396 0.0542 -0.0249 -0.0781 0.0376 -0.0894 -0.0337 0.0215 0.0508 0.085 0.0176 0.0537 -0.0527">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0396">
        <HistogramWeakHypothesis predictionValues="-0.1128 -0.0269 0.0483 0.0273 0.0498 -0.0342 0.0088 -0.1143 -0.043 -0.0259 -0.0317 -0.0176 -0.0151 0.0264 0.0439 0.0669 -0.0454">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0449">
        <HistogramWeakHypothesis predictionValues="0.189 0.1147 -0.0366 -0.0449 -0.019 -0.0137 -0.001 -0.0005 -0.0166 -0.0181 -0.0059 -0.019 -0.0078 -0.0073 0.0928 -0.0732 0.0332">
            <LRDFeature positionX="24" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0449">
        <HistogramWeakHypothesis predictionValues="-0.146 -0.1128 -0.0576 -0.0684 -0.0234 -0.0356 0.0151 0.022 -0.0371 0.0132 0.0195 0.0742 0.0146 -0.0352 -0.1138 -0.1035 -0.1318">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0635">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.1382 -0.0864 -0.1191 -0.0684 -0.0205 -0.021 0.0469 0.0532 0.0552 0.0186 0.0054 0.0132 -0.0474 -0.0981 -0.1289 -0.1387">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.061">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.0752 -0.0415 -0.0112 -0.0527 0.0645 0.0615 0.0361 0.0278 0.0503 0.0117 -0.0039 -0.0742 -0.061 -0.0601 -0.2397 -0.1157">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0737">
        <HistogramWeakHypothesis predictionValues="-0.0835 -0.0542 -0.061 0.0063 0.0049 0.0156 0.0171 0.1021 -0.1758 0.0151 -0.0356 -0.0557 -0.0454 -0.0015 0.0464 0.104 0.1235">
            <LRDFeature positionX="2" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0698">
        <HistogramWeakHypothesis predictionValues="0.1177 0.0522 0.0122 -0.0356 -0.042 -0.0723 -0.043 -0.0107 0.0303 0.0322 0.0181 0.0151 0.0581 0.0137 0.0259 0.0415 0.1123">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0801">
        <HistogramWeakHypothesis predictionValues="0.083 -0.0503 -0.0547 -0.0288 -0.0361 -0.042 -0.02 0.085 -0.021 0.0918 -0.0186 -0.0171 -0.0381 -0.0283 -0.041 -0.02 -0.0903">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0903">
        <HistogramWeakHypothesis predictionValues="-0.4097 -0.1914 -0.1484 -0.0854 -0.0332 0.0093 0.0142 -0.0098 0.1421 -0.0127 0.0034 -0.0439 -0.0283 -0.0049 0.0493 -0.0298 -0.103">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0771">
        <HistogramWeakHypothesis predictionValues="-0.0083 0.1094 0.084 0.022 -0.0068 0.0044 -0.0488 0.02 -0.0166 0.0332 -0.084 -0.0181 -0.0078 0.0532 0.041 0.1211 0.0972">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0776">
        <HistogramWeakHypothesis predictionValues="-0.0088 -0.0332 0.0947 0.0781 -0.0732 -0.0039 -0.021 0.0366 -0.0479 0.0645 0.0034 0.0083 -0.0259 0.0146 0.0508 -0.0889 -0.0908">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0879">
        <HistogramWeakHypothesis predictionValues="0.021 0.0693 0.0762 -0.0239 0.0068 0.0142 -0.0239 0.0034 -0.0034 -0.0229 -0.061 -0.0103 -0.0352 -0.0396 -0.0259 0.0059 0.2227">
            <LRDFeature positionX="12" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0796">
        <HistogramWeakHypothesis predictionValues="-0.1045 -0.1064 -0.0137 -0.0605 -0.0825 -0.0415 0 0.0068 0.0376 0.042 0.0508 0.0483 0.0303 -0.002 -0.0405 -0.0781 0.1108">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0957">
        <HistogramWeakHypothesis predictionValues="0.1313 0.0562 0.001 -0.0596 -0.062 -0.0518 -0.0112 -0.0083 -0.0303 0.0103 0.0449 0.063 0.0117 -0.02 -0.0366 -0.0283 -0.1167">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0991">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.0459 0.0205 0.0215 -0.0562 0.0361 0.0327 0.0444 0.0054 0.0669 0.0107 -0.021 -0.0708 -0.0674 -0.1943 -0.1626 -0.2109">
            <LRDFeature positionX="20" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1143">
        <HistogramWeakHypothesis predictionValues="0.1582 0.1748 0.1328 0.0625 0.0581 0.0059 -0.0298 -0.021 -0.0503 -0.0176 -0.063 -0.0029 -0.0068 0.0171 0.0469 0.0024 0.105">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0796">
        <HistogramWeakHypothesis predictionValues="-0.1875 0.0015 0.0142 -0.0029 0.0171 0.0386 0.0518 0.0693 -0.0625 -0.0068 -0.0244 0.001 -0.019 -0.0132 -0.0518 0.002 0.0542">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.105">
        <HistogramWeakHypothesis predictionValues="0.0562 0.0669 0.0596 0.0107 -0.0132 -0.0396 -0.0308 -0.0356 -0.1099 -0.0205 -0.0586 -0.0605 -0.043 0.0317 0.0791 0.0669 0.0747">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1094">
        <HistogramWeakHypothesis predictionValues="-0.0122 0.084 0.0386 0.0508 -0.0112 -0.0532 -0.0298 -0.0073 -0.0566 -0.0205 -0.0054 0.0029 0.0166 0.0308 0.0605 0.0166 -0.1172">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1201">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.2983 -0.0713 0.0146 0.0352 0.0068 0.0176 0.0313 -0.1011 -0.0205 0.0073 -0.1006 -0.083 0.0381 0.1792 0.2676 0.1284">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1221">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.0693 -0.147 -0.1377 -0.042 -0.0381 0.0278 0.0283 -0.0024 0.0474 0.0396 -0.043 -0.0552 -0.085 -0.1802 -0.0938 -0.1387">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1289">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.1108 -0.1328 -0.0703 -0.0273 -0.0454 0.0151 0.0405 0.0034 0.0132 0.0391 -0.0039 -0.0542 -0.0942 -0.1455 -0.2134 -0.2373">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1362">
        <HistogramWeakHypothesis predictionValues="-0.0518 0.0791 0.0693 -0.0039 -0.0195 -0.0293 0.0078 -0.0093 0.0688 -0.0732 -0.0083 -0.0005 -0.04 -0.0361 0.0117 -0.0063 0.2266">
            <LRDFeature positionX="12" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1362">
        <HistogramWeakHypothesis predictionValues="0.0435 0.1274 0.106 0.0269 -0.0029 -0.0293 -0.0713 -0.0342 -0.0142 -0.0674 -0.0244 -0.0068 -0.0005 0.063 0.1304 0.0762 0.106">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1348">
        <HistogramWeakHypothesis predictionValues="0.0034 0.0151 0.0073 -0.0288 -0.0166 -0.0195 0.0005 0.019 0.0352 0.0156 0.0752 -0.001 -0.0278 -0.0835 -0.0415 -0.1626 -0.0635">
            <LRDFeature positionX="24" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1235">
        <HistogramWeakHypothesis predictionValues="-0.0552 0.0781 0.123 -0.0093 -0.1372 -0.0132 0.0093 0.0215 -0.0693 0.0352 0.0093 0.0288 -0.0239 0.0474 0.0161 -0.0356 -0.0039">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1357">
        <HistogramWeakHypothesis predictionValues="0.0806 0.1821 0.0327 0.1548 0.0664 -0.021 -0.0078 -0.0317 -0.0259 -0.0205 -0.0356 -0.0225 -0.0039 0.0591 0.0459 0.0698 -0.0444">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1357">
        <HistogramWeakHypothesis predictionValues="-0.2065 -0.2007 -0.1353 -0.0239 0.0195 -0.0039 0.0059 -0.0171 0.0146 0.021 0.0024 0.0347 0.0176 -0.0361 -0.1426 -0.2397 -0.3369">
            <LRDFeature positionX="16" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.144">
        <HistogramWeakHypothesis predictionValues="-0.0962 -0.043 -0.0776 -0.1216 -0.0996 -0.0376 -0.0029 -0.0293 -0.0679 0.0518 0.0527 -0.0195 -0.0342 -0.0298 -0.0151 0.0488 0.1392">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1392">
        <HistogramWeakHypothesis predictionValues="-0.0229 0.0386 0.0986 0.0142 -0.0547 -0.0625 -0.0122 0.0576 0.0767 0.0488 0.0146 -0.0449 -0.0562 -0.0063 -0.0264 -0.0313 -0.0952">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1348">
        <HistogramWeakHypothesis predictionValues="-0.1665 -0.0806 -0.0889 -0.0122 -0.0093 0.0396 0.0044 0.0522 -0.0288 0.0854 -0.0044 0.0059 0.0278 -0.041 -0.0771 0.0073 -0.0054">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1523">
        <HistogramWeakHypothesis predictionValues="0.1943 0.1982 0.2402 0.0176 0.0376 -0.0591 0.0044 0.0049 -0.0249 0.0049 0.001 -0.0532 -0.0283 0.0049 0.0493 0.2085 0.2129">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1519">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.1533 -0.085 -0.0952 -0.0186 0.0234 -0.0073 -0.0083 -0.019 0.022 0.0298 0.0479 -0.0322 -0.0557 -0.0918 -0.2598 -0.2329">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1401">
        <HistogramWeakHypothesis predictionValues="-0.0605 -0.1772 -0.2246 -0.1245 -0.0889 -0.0562 -0.0332 0.0259 0.0244 0.0396 0.0186 -0.0381 -0.1118 -0.1543 -0.1548 -0.04 -0.0308">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1543">
        <HistogramWeakHypothesis predictionValues="0.1479 0.1426 0.0942 0.0659 0.001 -0.0454 -0.0322 0.0132 -0.0864 -0.0459 -0.0205 -0.0132 0.0723 0.0449 0.0674 -0.0117 0.0039">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1396">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.1328 -0.0156 0.0601 0.0498 0.0674 0.0166 -0.0708 -0.0869 -0.0137 0.0034 -0.0034 -0.0088 0.022 0.0322 0.1191 -0.0103">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1504">
        <HistogramWeakHypothesis predictionValues="-0.188 -0.1484 -0.104 -0.0952 0.0132 0.0342 0.0444 0.0039 -0.0332 -0.019 0.0254 0.0146 -0.0103 -0.1162 -0.1777 -0.1934 -0.1162">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1641">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.2925 -0.1748 -0.0781 -0.0659 0.0181 0.0327 0.0176 0.0127 0.0259 0.0283 -0.0234 -0.0425 -0.1074 -0.1621 -0.2109 -0.1201">
            <LRDFeature positionX="12" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1763">
        <HistogramWeakHypothesis predictionValues="0.0405 0.0854 0.1548 0.1304 0.1064 -0.0269 -0.019 -0.0176 -0.0303 -0.0361 -0.0381 0.0083 0.0483 0.041 0.0332 -0.0381 -0.1475">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1714">
        <HistogramWeakHypothesis predictionValues="0.1387 0.0811 0.0762 0.0337 0.0137 0.0049 -0.019 0.0044 -0.0137 -0.0073 -0.0552 -0.019 -0.063 0.0259 0.0986 0.1021 0.1802">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1714">
        <HistogramWeakHypothesis predictionValues="-0.0986 -0.1553 -0.0376 0.1006 0.0781 -0.0439 -0.0547 -0.0313 -0.0508 0.0215 0.0107 -0.021 0.0293 0.0962 0.0195 0.0654 0.001">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1709">
        <HistogramWeakHypothesis predictionValues="-0.0405 0.0498 0.0171 -0.0317 -0.0146 -0.0562 -0.0303 0.022 0.1489 0.0239 -0.0015 -0.062 -0.0557 -0.0493 -0.0459 0.0586 0.0161">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.187">
        <HistogramWeakHypothesis predictionValues="-0.1353 -0.1035 -0.1182 -0.0322 -0.0015 -0.0137 -0.02 0.0356 0.1035 -0.0195 -0.0527 -0.0303 -0.0547 -0.0361 0.0864 0.0034 -0.0093">
            <LRDFeature positionX="16" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1895">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.2227 -0.2222 -0.0811 -0.0278 -0.0088 0.0142 0.0132 0.0586 0.0293 0.0508 0.0298 0.0171 -0.061 -0.1069 -0.1792 -0.1582">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1875">
        <HistogramWeakHypothesis predictionValues="-0.0396 0.0078 0.0688 0.1392 -0.0107 -0.0688 0.0049 -0.001 -0.0596 0.0205 0.0107 -0.042 0.0723 0.0596 -0.0771 -0.1177 -0.1577">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1846">
        <HistogramWeakHypothesis predictionValues="0.1279 -0.0005 -0.0576 0.0713 0.0483 0.0527 -0.0337 0.0049 -0.0273 -0.0127 -0.063 0.0454 0.0522 0.0278 -0.0659 -0.0928 -0.0244">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1821">
        <HistogramWeakHypothesis predictionValues="-0.1387 0.0244 0.0449 0.0776 0.0449 0.0239 0.0005 -0.0029 0.0342 0.0156 0.022 0.0381 0.0288 0.0112 0.0273 -0.0366 -0.0679">
            <LRDFeature positionX="14" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1997">
        <HistogramWeakHypothesis predictionValues="-0.1987 -0.146 -0.1348 -0.0176 -0.0361 0.0386 0.0303 0.0215 0 0.0156 0.0181 0.0288 0.0239 -0.0825 -0.0649 -0.1396 0.002">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2007">
        <HistogramWeakHypothesis predictionValues="0.0439 -0.0098 0.0635 0.0332 0.0317 -0.0005 -0.0054 -0.0024 -0.0981 -0.0566 -0.0342 -0.0459 -0.0815 -0.0205 0.0381 0.0864 0.0928">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2095">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.1313 -0.1479 -0.0918 -0.062 -0.0825 -0.0269 -0.0107 -0.0039 0.0293 0.043 0.0127 0.0322 -0.0601 -0.1504 -0.2295 -0.0889">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1934">
        <HistogramWeakHypothesis predictionValues="-0.1836 -0.064 -0.0679 -0.1074 -0.0454 -0.0161 -0.0078 0.0181 0.0088 0.0786 0.0464 0.019 -0.0278 -0.062 -0.0586 -0.1538 -0.1343">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.207">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.0244 0.0063 0.0356 0.0215 -0.0317 0.0439 -0.0171 -0.0249 0.0288 0.0483 0.0679 0.0127 0.0493 0.0347 0.0049 -0.1074">
            <LRDFeature positionX="6" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2031">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0674 -0.0996 -0.0869 -0.0562 -0.0151 0.022 0.0176 0.0322 0.0605 0.042 0 0.0073 -0.0752 -0.1226 -0.1675 -0.2334">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.207">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.0288 -0.0024 -0.0122 -0.0117 -0.0303 -0.0562 -0.0122 0.0381 -0.0049 0.0103 0.0391 0.0137 0.0684 0.082 0.0107 -0.1563">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2104">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0024 -0.042 0.0146 -0.0229 -0.001 0.0488 0.061 0.0532 0.0488 0.0654 0.0269 0.0332 0.0039 -0.0088 0.0024 -0.1548">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2114">
        <HistogramWeakHypothesis predictionValues="0.0728 0.0049 -0.0342 -0.0527 -0.0757 -0.022 0.0571 -0.0015 -0.0493 -0.0415 0.0435 0.0093 -0.0176 -0.0469 -0.0044 -0.0991 -0.082">
            <LRDFeature positionX="22" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2168">
        <HistogramWeakHypothesis predictionValues="-0.0015 -0.1675 -0.1445 -0.0654 -0.042 0.0088 0.0117 0.0547 -0.0635 0.0625 -0.0137 0.0405 -0.0093 -0.0098 -0.0547 -0.0757 -0.0596">
            <LRDFeature positionX="22" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2124">
        <HistogramWeakHypothesis predictionValues="-0.2148 -0.0586 -0.0303 0.0288 0.0249 0.0146 0.019 0.0371 0.019 -0.0024 0.0234 0.0127 -0.0337 -0.0698 -0.1221 -0.1504 -0.2207">
            <LRDFeature positionX="12" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2446">
        <HistogramWeakHypothesis predictionValues="0.1563 0.0938 0.0479 -0.0103 -0.0391 -0.0298 -0.0195 -0.0073 0.001 -0.0601 -0.0161 -0.0342 -0.0093 0.0273 0.0342 0.0347 0.1328">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2466">
        <HistogramWeakHypothesis predictionValues="-0.29 -0.1807 -0.1089 0.002 0.0259 -0.0269 -0.0044 0.0098 -0.085 0.0522 0.0371 -0.0288 -0.0542 -0.0361 -0.0898 -0.0532 -0.0879">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2388">
        <HistogramWeakHypothesis predictionValues="-0.1997 -0.0889 -0.0474 -0.0376 -0.0244 0.0132 0 0.0107 0.0005 0.0425 0.0537 0.0112 0.0352 -0.0771 -0.0732 -0.085 -0.2329">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2476">
        <HistogramWeakHypothesis predictionValues="0.1948 0.0273 0.0508 -0.0098 -0.0366 -0.0146 -0.0015 0.0298 -0.1187 0.0708 -0.0098 -0.002 -0.0088 -0.0557 -0.0313 0.0967 0.1899">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2402">
        <HistogramWeakHypothesis predictionValues="0.2271 0.1133 -0.0181 -0.043 -0.0703 -0.0493 -0.0317 -0.002 -0.0083 0.0459 0.061 0.043 -0.0225 -0.0464 -0.0396 -0.0571 -0.021">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2417">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.1362 -0.1226 -0.0205 -0.0142 0.0176 0.0239 0.0098 0.0503 0.0591 0.0166 0.0186 -0.0459 -0.0464 -0.0806 -0.1206 -0.0996">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2451">
        <HistogramWeakHypothesis predictionValues="0.103 -0.064 -0.0205 0.0898 0.021 -0.0234 -0.0308 -0.0493 -0.0801 -0.0054 -0.0049 0.0386 0.1113 -0.001 0.0386 -0.0342 -0.1035">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.248">
        <HistogramWeakHypothesis predictionValues="-0.2002 -0.2124 -0.1343 -0.0537 0.0361 0.0479 0.0405 -0.0098 -0.0503 0.0239 -0.0596 -0.0596 -0.0264 -0.0151 0.1021 0.1011 0.1035">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2656">
        <HistogramWeakHypothesis predictionValues="0.1885 0.0854 0.0029 -0.0161 -0.0249 0.002 -0.0093 -0.0542 -0.001 -0.0669 -0.0083 0.002 0.0493 0.0469 0.0107 0.0225 -0.0054">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2666">
        <HistogramWeakHypothesis predictionValues="-0.1289 -0.0728 0.0703 0.1304 0.0093 -0.0557 -0.0264 0.0571 -0.0547 0.0073 -0.0435 -0.0186 -0.0239 0.0684 0.0483 0.0806 0.1226">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2686">
        <HistogramWeakHypothesis predictionValues="-0.1914 -0.1924 -0.0591 0.0352 0.0435 0.0454 -0.0088 -0.0454 -0.0977 0.0479 0.0278 0.0112 -0.0146 -0.0186 0.0391 0.0469 -0.0996">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2646">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.0405 -0.1777 0.0518 -0.0195 0.0083 0.0327 0.0576 -0.0649 0.0293 -0.0586 -0.0469 -0.0479 0.0381 0.0376 0.0151 -0.1646">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2749">
        <HistogramWeakHypothesis predictionValues="0.1553 0.0317 0.0093 -0.0586 -0.1016 -0.0327 0.0591 0.0078 -0.0752 0.0137 0.0322 -0.021 -0.0264 0.0142 -0.0059 -0.063 0.0913">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2656">
        <HistogramWeakHypothesis predictionValues="-0.0303 -0.0029 0.0098 -0.0283 -0.0337 -0.04 -0.0322 0.0171 -0.0859 0.0288 0.061 0.0254 0.0024 -0.0498 -0.0562 -0.0439 -0.1021">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2856">
        <HistogramWeakHypothesis predictionValues="-0.0005 -0.1006 -0.1289 -0.082 0.0078 0.0288 0.0254 0.0259 0.0059 -0.001 -0.0874 0.0112 -0.0366 -0.0503 0.1357 0.0288 0.1455">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2915">
        <HistogramWeakHypothesis predictionValues="-0.042 -0.1704 -0.2197 -0.0386 -0.0176 0.0107 0.0352 0.0117 -0.0073 0.0122 0.0186 0.0107 -0.0522 -0.124 -0.23 -0.2891 -0.0884">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2944">
        <HistogramWeakHypothesis predictionValues="-0.0332 -0.0054 -0.0088 0.0356 0.0645 -0.0298 0.0151 -0.002 -0.04 -0.0703 -0.0225 -0.0308 0.0298 0.0996 0.0801 -0.0142 -0.0718">
            <LRDFeature positionX="16" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3086">
        <HistogramWeakHypothesis predictionValues="0.1382 0.2598 0.0845 0.0337 0.0376 0.0371 -0.0127 -0.0068 -0.0229 -0.0068 -0.0132 -0.0254 -0.0493 -0.042 0.0933 0.1904 0.3379">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3003">
        <HistogramWeakHypothesis predictionValues="0.0776 0.1211 0.0264 0.0059 0.0029 0.0146 0.0142 -0.0156 -0.0537 -0.0811 -0.0234 0.0269 0.0757 0.1992 0.208 0.2515 0.1558">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2939">
        <HistogramWeakHypothesis predictionValues="0.125 0.0566 0.0322 -0.02 -0.0186 -0.0161 -0.0298 -0.0962 -0.1138 -0.0352 0.0239 0.042 0.0513 -0.0313 0.042 0.0024 0.0508">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3018">
        <HistogramWeakHypothesis predictionValues="-0.0942 0.0088 -0.0371 -0.0049 0.02 0.0151 0.0313 -0.0122 -0.0488 0.0288 -0.0342 -0.1001 -0.0044 0.0381 0.2231 0.376 0.2427">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.311">
        <HistogramWeakHypothesis predictionValues="0.189 0.1152 0.042 0.0078 -0.0107 -0.0474 -0.02 -0.0195 -0.0195 -0.0239 0.0313 -0.0171 -0.0029 -0.0244 -0.0181 0.021 0.2075">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3062">
        <HistogramWeakHypothesis predictionValues="-0.0972 -0.1128 0.1079 0.0513 0.0498 0.0391 0.0054 -0.0571 0.1426 -0.0034 -0.0259 0.0317 0.0503 0.1099 -0.0293 -0.1631 -0.0244">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.314">
        <HistogramWeakHypothesis predictionValues="-0.2153 -0.0967 -0.1284 -0.0596 -0.0205 0.0005 0.0391 0.0005 -0.0488 0.0347 0.0386 -0.0518 -0.0562 -0.0737 -0.0298 -0.0386 0.0054">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3184">
        <HistogramWeakHypothesis predictionValues="0.1494 0.1299 0.0557 0.0181 -0.0107 -0.019 -0.0049 -0.0161 -0.0186 -0.02 -0.0332 -0.0337 -0.0313 0.0562 0.0742 0.1333 0.125">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3027">
        <HistogramWeakHypothesis predictionValues="-0.0635 -0.0879 -0.0132 -0.0757 -0.0278 0.0024 0.0215 -0.002 -0.085 0.0645 0.0356 -0.0225 -0.0264 -0.1357 -0.1953 -0.1313 -0.2334">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3262">
        <HistogramWeakHypothesis predictionValues="0.2354 0.0967 0.0352 -0.001 -0.0039 -0.0093 0.0269 -0.0024 -0.0522 0.022 -0.001 -0.0371 -0.0381 -0.0562 0.0234 0.1387 0.2563">
            <LRDFeature positionX="16" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3188">
        <HistogramWeakHypothesis predictionValues="-0.1509 -0.0127 -0.0991 -0.0732 0.0249 0.0186 -0.0098 -0.0034 -0.0098 0.0215 0.0049 0.0376 -0.0049 -0.0356 -0.1338 -0.2056 -0.4233">
            <LRDFeature positionX="16" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3311">
        <HistogramWeakHypothesis predictionValues="0.0889 0.2168 0.084 0.1396 0.0171 0 0.0083 -0.04 -0.0347 -0.0303 -0.0122 -0.0112 0.0488 0.0605 0.0859 0.1646 0.1914">
            <LRDFeature positionX="14" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3345">
        <HistogramWeakHypothesis predictionValues="0.0796 0.0859 0.0654 0.0127 -0.0259 -0.0259 -0.021 -0.0752 -0.0049 -0.0454 -0.0195 -0.0679 0.0146 0.043 0.0527 0 -0.0366">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3291">
        <HistogramWeakHypothesis predictionValues="0.0405 0.0693 0.042 0.0259 0.0327 -0.0171 -0.0474 0.0366 -0.0742 0.0503 -0.0698 -0.0205 0.0127 -0.0127 0.0483 0.0327 0.0908">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3257">
        <HistogramWeakHypothesis predictionValues="0.1021 0.1372 0.1514 0.0049 -0.0552 0.0132 0.0205 0.0425 -0.1187 0.0083 -0.0425 0.0293 -0.022 0.0425 -0.0215 -0.0469 -0.0347">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3286">
        <HistogramWeakHypothesis predictionValues="-0.0552 -0.1821 -0.0708 0.0015 -0.0122 -0.041 0.0068 0.019 -0.0215 0.064 0.0371 0.0293 -0.0513 -0.0137 -0.0645 -0.186 -0.1523">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3491">
        <HistogramWeakHypothesis predictionValues="-0.2773 -0.2236 -0.0449 0.0015 0.0581 0.0293 0.0083 -0.0068 -0.0132 -0.0132 0.0103 0.0332 0.0083 -0.0498 -0.1548 -0.2939 -0.2349">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3413">
        <HistogramWeakHypothesis predictionValues="0.0601 -0.0254 0.0483 0.0742 0.0322 -0.022 -0.0269 -0.0479 -0.0532 -0.0132 -0.0063 -0.041 0.0122 0.123 0.1094 0.1797 0.019">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3374">
        <HistogramWeakHypothesis predictionValues="0.0327 0.0469 -0.0225 0.0537 0.0483 0.002 -0.001 -0.0645 -0.0293 -0.0703 -0.0605 -0.022 -0.0073 -0.0122 -0.0166 0.1294 0.127">
            <LRDFeature positionX="14" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3389">
        <HistogramWeakHypothesis predictionValues="0.1826 0.0576 -0.0034 0.001 -0.0063 -0.0029 -0.022 -0.0762 -0.0767 -0.0063 0.0225 0.0869 0.0986 0.1035 -0.0063 0.0894 0.0762">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.335">
        <HistogramWeakHypothesis predictionValues="0.1548 0.0205 -0.0049 -0.0552 0.019 -0.0186 -0.022 -0.0586 -0.1694 -0.041 0.022 -0.0054 0.0166 0.0313 0.0708 0.0361 0.0576">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3354">
        <HistogramWeakHypothesis predictionValues="0.1455 0.0762 0.0439 0.002 -0.0474 -0.0044 0.0225 -0.0137 0.0684 -0.0679 -0.0366 -0.0278 -0.0269 0.0327 0.0518 0.1089 0.2026">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3394">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.1323 -0.1377 -0.1206 -0.0522 -0.0244 -0.0229 0.0088 0.0054 0.0415 0.0415 -0.0034 -0.0317 -0.1479 -0.165 -0.187 -0.0869">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.355">
        <HistogramWeakHypothesis predictionValues="0.1787 -0.0283 -0.0059 0.0166 0.0156 -0.0176 -0.0566 0.0024 0.0605 0.0186 -0.0249 -0.0425 0.0278 -0.0718 0.0298 0.1558 0.1274">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3447">
        <HistogramWeakHypothesis predictionValues="-0.0693 -0.2246 -0.1519 -0.1558 -0.0161 0.0181 0.0313 0.0322 -0.0239 -0.0029 -0.0029 -0.0732 -0.0459 -0.187 -0.2456 -0.106 -0.0215">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.353">
        <HistogramWeakHypothesis predictionValues="0.123 0.0845 0.0181 -0.0571 -0.0034 -0.0288 -0.0044 0.0068 -0.0796 -0.0679 -0.0234 -0.0293 0.0034 0.04 0.1118 0.0952 0.0679">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3525">
        <HistogramWeakHypothesis predictionValues="-0.0181 0.0107 -0.0254 0.0103 0.0166 0.0156 0.0273 0.021 0.0259 0.0034 -0.019 -0.002 -0.0083 -0.0518 -0.0815 0.0391 0.1572">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3354">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.1758 -0.2192 -0.2017 -0.085 -0.0635 -0.061 0.0044 0.0259 0.0483 -0.0317 0.0444 0.0313 0.0317 -0.0435 -0.0317 0.0498">
            <LRDFeature positionX="14" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3408">
        <HistogramWeakHypothesis predictionValues="0.0098 0.0684 0.0254 0.0059 0.0596 0.0239 0.0137 -0.0674 0.0107 -0.0479 0.0005 0.0356 0.0454 0.0439 0.082 0.1089 0.1792">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.334">
        <HistogramWeakHypothesis predictionValues="0.1475 0.1304 0.0566 -0.0581 -0.04 -0.0596 -0.0464 0.0156 -0.1958 0.0259 0.0352 -0.0166 0.0288 0.021 0.0557 0.0015 0.0776">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3286">
        <HistogramWeakHypothesis predictionValues="-0.0063 0.0229 0.0732 -0.0313 0.0356 0.0425 0.0874 0.0273 0.2012 0.0581 0.001 -0.0215 -0.0371 -0.1489 -0.1191 0.0522 0.1479">
            <LRDFeature positionX="8" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3218">
        <HistogramWeakHypothesis predictionValues="-0.0469 0.0806 0.061 0.0337 -0.0117 -0.0786 -0.0264 0.041 0.124 0.042 -0.0371 -0.0737 -0.0034 0.0474 0.1299 0.1143 0.1616">
            <LRDFeature positionX="24" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.332">
        <HistogramWeakHypothesis predictionValues="-0.0059 -0.0361 0.0005 0.0264 0.0176 0.0068 -0.0386 -0.0391 0.061 -0.061 -0.0347 -0.0303 -0.0112 0.0435 0.1172 0.1626 0.2461">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3228">
        <HistogramWeakHypothesis predictionValues="0.2056 0.0615 0.0576 -0.0024 0.0059 -0.0059 -0.0479 -0.0171 -0.21 0.0078 0.0171 0.0156 -0.001 -0.0195 -0.0532 0.0156 0.0371">
            <LRDFeature positionX="0" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3296">
        <HistogramWeakHypothesis predictionValues="0.0562 0.0127 0.0552 0.165 0.0776 0.104 -0.0161 -0.0283 0.1011 -0.0449 0.0278 0.1162 0.1221 0.1348 0.1582 0.1597 0.0591">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3394">
        <HistogramWeakHypothesis predictionValues="-0.1064 0.0181 0.0249 0.0342 0.0229 0.0103 -0.0063 -0.0093 0.0396 0.0117 0.0254 0.0776 0.0659 0.0542 0.0537 0.0112 -0.0669">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3423">
        <HistogramWeakHypothesis predictionValues="-0.0171 -0.0708 -0.0542 -0.0176 -0.0259 -0.0435 0.1196 0.0205 0 0.0713 0.124 0.0835 0.1426 0.0947 0.1436 0.1035 0">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3281">
        <HistogramWeakHypothesis predictionValues="0.0977 0.0498 0.0698 -0.0049 0.001 0.0293 0.0303 0.0215 -0.0161 0.0068 -0.022 0.0195 0.0322 0.0068 -0.126 -0.3164 -0.0347">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3467">
        <HistogramWeakHypothesis predictionValues="-0.0796 0.0088 -0.043 -0.0098 -0.0156 0.0322 0.0371 0.0708 0.064 -0.0439 -0.0337 -0.0679 -0.127 -0.0142 -0.0088 0.1016 0.1729">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3516">
        <HistogramWeakHypothesis predictionValues="0.1128 0.0532 -0.0376 -0.0615 -0.0796 -0.0396 -0.0254 0.021 -0.0327 0.0508 -0.002 0.0698 0.0498 0.0654 -0.0132 -0.1455 -0.1187">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3711">
        <HistogramWeakHypothesis predictionValues="0.2007 0.0366 -0.0181 -0.0254 0.0195 -0.0005 -0.0488 -0.0444 -0.0889 -0.0415 -0.0962 -0.0063 0.0229 0.0156 0.0122 0.0903 0.1045">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3706">
        <HistogramWeakHypothesis predictionValues="-0.0508 0.0513 -0.0083 0.0239 -0.0273 0.0664 -0.0225 -0.0415 0.1465 -0.0356 0.0342 0.0249 0.0762 0.0688 0.1685 0.188 -0.0034">
            <LRDFeature positionX="20" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.373">
        <HistogramWeakHypothesis predictionValues="-0.2129 -0.0654 -0.0337 -0.0439 -0.0254 0.0039 0.0166 0.019 0.0288 0.0117 0.0527 0.0552 0.0166 -0.0654 -0.1426 -0.1416 -0.2061">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3667">
        <HistogramWeakHypothesis predictionValues="0.0894 -0.0288 -0.0952 -0.1309 -0.063 0.0322 -0.0605 0.0488 -0.0298 0.0518 0.0063 -0.0093 -0.0381 -0.0791 -0.1074 -0.0103 0.0508">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.356">
        <HistogramWeakHypothesis predictionValues="0.0366 0.0732 0.0293 0.0596 -0.0352 -0.1011 -0.0225 -0.0488 0.0137 -0.1206 -0.0205 -0.0352 0.0269 0.0176 0.0444 0.043 0.0718">
            <LRDFeature positionX="14" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3657">
        <HistogramWeakHypothesis predictionValues="0.1455 0.0811 0.1655 0.0342 -0.001 0.0347 -0.0015 -0.0889 0.0527 -0.0493 0.0195 0.0254 0.0747 0.0986 0.1382 0.1953 0.1343">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3667">
        <HistogramWeakHypothesis predictionValues="-0.249 -0.0483 -0.1011 -0.0215 0.0234 0.0127 -0.022 0.0527 -0.0557 0.0381 0.0313 -0.0073 0.0181 0.0127 -0.0742 -0.1431 -0.231">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3862">
        <HistogramWeakHypothesis predictionValues="0.0566 -0.002 0.0684 0.0371 -0.02 -0.0151 -0.0229 -0.0298 0.0093 -0.002 -0.019 -0.0259 -0.0215 0.0054 0.0845 0.2324 0.2109">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3853">
        <HistogramWeakHypothesis predictionValues="-0.2998 -0.1226 -0.0073 0.0313 0.0654 0.0288 -0.0308 -0.0117 -0.0303 0.0522 0.0098 -0.0752 -0.0669 -0.0381 -0.0913 0.0234 0.124">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3828">
        <HistogramWeakHypothesis predictionValues="-0.0679 0.0112 0.062 -0.0371 -0.0063 0.04 0.0244 -0.0337 0.0874 -0.0547 0.0249 0.0679 0.0552 0.0352 0.0972 0.0649 -0.0947">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3916">
        <HistogramWeakHypothesis predictionValues="-0.0737 -0.0396 -0.0508 -0.0083 0.0596 0.0503 -0.0039 0.0835 -0.0376 0.0796 0.0264 -0.0044 0.0112 -0.0654 -0.0693 -0.0742 -0.0054">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3877">
        <HistogramWeakHypothesis predictionValues="0.0186 -0.0742 0.0142 -0.0347 0.0366 0.0747 0.0151 0.0601 0.2759 0.0479 -0.0186 0.1055 0.0337 -0.0034 0.0298 0.0195 -0.061">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4053">
        <HistogramWeakHypothesis predictionValues="0.1563 0.0757 0.0713 0.1001 0.0293 -0.0459 -0.0151 -0.0068 -0.0537 -0.0371 0.0098 -0.0225 -0.0195 0.0566 0.0581 0.1714 0.0273">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3911">
        <HistogramWeakHypothesis predictionValues="-0.0605 0.0737 0.0581 0.0166 0.0063 -0.0537 -0.0732 -0.0703 -0.0234 -0.0356 -0.0039 0.0142 0.0542 0.0352 0.0249 0.0508 -0.0107">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3926">
        <HistogramWeakHypothesis predictionValues="-0.0532 -0.1313 -0.0391 -0.0205 -0.0532 -0.0532 0.0591 0.0459 -0.0083 0.022 -0.0034 -0.0391 -0.1143 -0.146 -0.1055 -0.0688 -0.0239">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4092">
        <HistogramWeakHypothesis predictionValues="0.2495 0.0039 0.0059 0.0376 0.0278 -0.021 -0.0464 0.0024 0.0015 0.0054 -0.063 0.019 0.0303 -0.0078 0.0278 0.0366 0.2168">
            <LRDFeature positionX="2" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4141">
        <HistogramWeakHypothesis predictionValues="0.2183 0.1685 0.1108 0.0933 0.0391 -0.0039 0.0112 -0.0454 -0.0034 -0.0479 -0.0103 -0.0332 -0.0195 -0.0205 0.0186 -0.0317 0.0679">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4116">
        <HistogramWeakHypothesis predictionValues="0.1436 0.0562 -0.043 -0.0508 -0.1069 -0.0288 -0.0181 0.0112 0.0527 0.0015 -0.0088 0.0234 0.0332 0.0771 0.0269 -0.0454 -0.2007">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.416">
        <HistogramWeakHypothesis predictionValues="0.0239 0.0894 0.0469 0.0381 0.0557 0.0391 -0.0303 -0.0576 0.0889 -0.0176 0.0493 0.0815 0.0913 0.0415 0.1787 0.125 -0.0435">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.417">
        <HistogramWeakHypothesis predictionValues="-0.2876 -0.0762 -0.0591 -0.0581 -0.0166 -0.0396 0.0127 0.0586 -0.0552 0.0464 0.0073 -0.021 0.0493 -0.0454 -0.0498 -0.0894 -0.1089">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.417">
        <HistogramWeakHypothesis predictionValues="0.1909 0.0488 -0.0283 -0.0542 -0.0581 -0.0044 0.0259 0.0405 0.001 -0.0181 -0.0298 0.0112 0.0537 0.022 -0.0498 -0.0444 -0.02">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4268">
        <HistogramWeakHypothesis predictionValues="0.0313 0.1226 -0.0918 -0.0986 -0.0552 0.042 -0.0146 -0.0039 0.2095 -0.0127 0.0249 -0.0488 -0.0039 -0.0039 -0.0288 0.0967 -0.0566">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4385">
        <HistogramWeakHypothesis predictionValues="-0.147 -0.2227 -0.2124 -0.022 0.0083 0.0142 0.0527 -0.0029 -0.0156 0.0093 -0.0137 0.0127 -0.0449 -0.1113 -0.1563 -0.1724 -0.1802">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4199">
        <HistogramWeakHypothesis predictionValues="0.1563 0.0049 0.0493 0.0146 0.0581 0.0127 0.0278 0.043 0.022 -0.0488 -0.0591 -0.0391 -0.0356 0.0825 0.1587 0.0933 0.2012">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4336">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.1455 -0.0366 -0.0586 -0.021 -0.0068 0.0127 0.0498 0.0327 0.0542 0.0049 0.0015 -0.0527 -0.0601 -0.1479 -0.1655 0.0098">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4404">
        <HistogramWeakHypothesis predictionValues="-0.0522 -0.0361 -0.0723 -0.0083 0.0571 0.0552 0.0483 0.0029 0.1621 -0.0449 -0.0356 -0.0518 -0.0244 0.0044 0.0376 -0.0527 -0.0068">
            <LRDFeature positionX="16" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.438">
        <HistogramWeakHypothesis predictionValues="0.0718 0.0552 -0.0293 -0.0117 0.0488 -0.0225 -0.0449 -0.0225 -0.0815 -0.04 0.022 -0.0146 0.0137 -0.0283 -0.0342 0.1025 0.1479">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4321">
        <HistogramWeakHypothesis predictionValues="0.1343 0.1816 0.0933 0.0547 -0.0137 -0.0322 -0.0522 -0.0249 -0.0806 -0.0273 -0.0107 0.0581 -0.0122 0.0176 0.0059 -0.0142 0.1489">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4355">
        <HistogramWeakHypothesis predictionValues="-0.1396 -0.0244 0.019 0.0532 0.0039 0.019 0.0073 -0.0483 0.0044 -0.0581 0.0132 0.0732 0.0376 -0.001 0.021 -0.0093 -0.0796">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4526">
        <HistogramWeakHypothesis predictionValues="0.0464 0.0469 0.1367 0.0171 0.0249 -0.019 -0.0576 0.022 -0.0654 -0.0244 -0.0347 -0.0327 0.0005 0.0381 0.0166 0.1567 0.1396">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4307">
        <HistogramWeakHypothesis predictionValues="-0.0151 -0.0659 -0.1313 -0.1187 -0.0542 -0.0239 -0.0063 0.0435 0.0552 0.0645 -0.002 0.0229 -0.0176 -0.0464 -0.1025 -0.1294 -0.1494">
            <LRDFeature positionX="20" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.439">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.0698 -0.0552 -0.0581 -0.0669 -0.0088 0.0591 0.0581 0.0464 0.0488 0.0176 0.0195 -0.0229 -0.002 -0.0254 0.0615 0.126">
            <LRDFeature positionX="0" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4463">
        <HistogramWeakHypothesis predictionValues="0.1021 0.1514 0.0601 0.0322 0.041 -0.0181 -0.0288 -0.0444 -0.02 -0.0327 -0.0088 -0.0371 0.0103 0.0527 0.0967 0.1357 0.188">
            <LRDFeature positionX="16" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4473">
        <HistogramWeakHypothesis predictionValues="-0.2305 -0.0591 -0.0854 -0.0488 0.0146 0.0259 0.0317 -0.0112 -0.0737 -0.0259 0.0449 0.0322 0.0337 -0.0137 -0.1431 -0.3101 -0.3574">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.457">
        <HistogramWeakHypothesis predictionValues="0.0254 -0.1274 -0.0308 -0.0625 -0.104 0.001 0.0537 0.0342 -0.0615 0.0308 -0.0039 0.0132 0.019 -0.0029 -0.0889 -0.0767 -0.2573">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4727">
        <HistogramWeakHypothesis predictionValues="0.0249 0.0171 0.0796 0.0645 -0.0513 -0.0352 -0.0249 0.0146 -0.0195 -0.001 -0.002 -0.0088 -0.0288 0.0171 0.0405 0.0259 -0.1387">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4731">
        <HistogramWeakHypothesis predictionValues="-0.2222 -0.0176 0.0093 0.0322 0.0049 0.0405 0.041 0.0244 0.0923 -0.019 -0.0234 -0.0347 -0.0107 -0.001 -0.0112 -0.0542 -0.1489">
            <LRDFeature positionX="4" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4805">
        <HistogramWeakHypothesis predictionValues="0.0698 0.0313 0.1177 -0.0005 -0.0142 -0.0132 0.0112 -0.0581 0.1533 -0.0503 0.04 0.0942 0.0864 0.1348 0.1182 0.0967 0.041">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4819">
        <HistogramWeakHypothesis predictionValues="0.0107 0.104 0.0229 0.0249 -0.0181 -0.0278 0.0098 0.0659 0.0508 0.0303 -0.0112 -0.0732 -0.0625 0.0015 0.001 -0.0767 0.0518">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4854">
        <HistogramWeakHypothesis predictionValues="0.0806 0.0493 -0.0361 -0.064 -0.0049 0.0806 -0.0234 0.0132 0.0439 0.0107 -0.0283 0.0664 0.0352 -0.0464 -0.0737 -0.0439 -0.1514">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4912">
        <HistogramWeakHypothesis predictionValues="0.1362 0.1152 0.0747 0.0127 -0.0298 -0.0371 -0.021 -0.02 -0.1079 0.0112 0.0771 0.0205 0.0073 0.0283 -0.0645 -0.0522 -0.0874">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4922">
        <HistogramWeakHypothesis predictionValues="0.0146 -0.0122 -0.0825 -0.0703 0.0215 0.0391 0.0361 -0.0103 -0.0664 -0.0586 -0.0415 0.0669 -0.0327 -0.0317 -0.0815 -0.0469 0.1313">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4922">
        <HistogramWeakHypothesis predictionValues="-0.0107 0.0684 0.0542 0.0649 -0.0249 -0.0498 0.0215 0.0122 -0.0601 -0.0117 -0.0073 -0.0381 0.0581 0.0991 0.0229 -0.0371 -0.1484">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4893">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.0635 0.0229 0.0176 0.0127 0.0264 0.0347 0.0376 -0.0308 -0.0073 -0.0483 -0.0645 -0.0552 -0.0723 -0.0498 -0.1475 -0.2866">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5059">
        <HistogramWeakHypothesis predictionValues="-0.3257 0.0444 -0.0015 0.043 0.0107 -0.0044 -0.0112 -0.0181 -0.0444 -0.0259 -0.0283 -0.0293 0.041 0.0518 0.1387 0.1582 -0.0029">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5073">
        <HistogramWeakHypothesis predictionValues="-0.063 0.0249 0.0986 0.0679 -0.0557 0.0073 -0.0469 -0.0181 -0.0503 0.0132 -0.0098 0.0093 0.0093 0.0811 0.0601 -0.0693 -0.1089">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5142">
        <HistogramWeakHypothesis predictionValues="-0.0225 0.0303 -0.1104 -0.0493 0.002 0.0034 0.0171 0.019 -0.0601 0.0195 0.0234 0.0049 -0.0337 -0.0835 -0.1504 -0.2075 -0.1533">
            <LRDFeature positionX="16" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5098">
        <HistogramWeakHypothesis predictionValues="-0.2388 -0.0479 -0.0645 0.0117 0 -0.0527 -0.0132 0.0391 0.0161 -0.0215 0.0176 0.0381 0.062 -0.0122 -0.0464 -0.1445 -0.1943">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4961">
        <HistogramWeakHypothesis predictionValues="-0.1235 -0.0151 -0.0254 0.0181 0.0098 0.0044 0.0396 0.0327 0.0654 0.0127 0.0156 -0.0337 -0.0596 -0.1138 -0.1729 -0.1938 -0.2969">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4946">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.0591 -0.0337 -0.0132 -0.0566 -0.0215 -0.0063 0.002 0.0469 0.022 0.0254 0.0366 0.04 0.0522 0.0161 0.0283 -0.1182">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5142">
        <HistogramWeakHypothesis predictionValues="0.1377 0.1816 0.0859 0.043 0.0039 -0.0562 -0.0122 -0.0273 -0.0146 -0.0068 -0.0239 -0.0044 0.02 0.0698 0.1421 0.1577 0.1431">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5083">
        <HistogramWeakHypothesis predictionValues="-0.1333 -0.1382 -0.0498 -0.0288 -0.0083 -0.0146 0.0249 0.0645 -0.002 0.0127 -0.0464 -0.0874 -0.0723 -0.0146 0.0093 0.0664 0.0903">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5083">
        <HistogramWeakHypothesis predictionValues="-0.0381 -0.1348 -0.1294 -0.1245 -0.0728 -0.0815 -0.0117 0.0273 -0.0371 0.0327 0.0469 -0.0063 -0.0073 -0.0176 -0.1123 -0.2046 -0.1855">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5283">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.106 -0.0596 0.0308 0.1099 0.0664 0.0801 0.0171 0.1099 -0.0225 -0.0264 -0.0273 -0.0063 0.0313 0.1245 0.0796 0.1997">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5239">
        <HistogramWeakHypothesis predictionValues="0.001 -0.1255 -0.1445 -0.1455 -0.1089 -0.0679 -0.0083 0.0078 -0.001 0.0278 0.0425 -0.0122 -0.0464 -0.0645 -0.1484 -0.2437 -0.1475">
            <LRDFeature positionX="4" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5156">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.1548 -0.0996 -0.1006 -0.1509 -0.0928 0.0195 0.0225 0.0513 0.0186 0.0063 -0.0195 -0.0024 -0.0376 -0.1279 -0.25 -0.1943">
            <LRDFeature positionX="16" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5239">
        <HistogramWeakHypothesis predictionValues="-0.0796 0.0767 0.0269 0.0215 -0.0107 -0.0249 -0.0171 0.0103 0.0513 0.064 -0.0098 -0.0796 0.0098 0.0571 0.0371 0.1831 0.1045">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5347">
        <HistogramWeakHypothesis predictionValues="0.1094 0.0176 0.0693 -0.0059 -0.0195 -0.0547 -0.0581 0.0024 -0.0229 0.0435 -0.0381 0.0171 -0.0103 0.0034 -0.0024 0.0757 0.1582">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5464">
        <HistogramWeakHypothesis predictionValues="0.0356 -0.0737 -0.0264 0.0181 0.0161 0.0127 -0.0127 0.0317 0.0811 -0.0264 -0.0269 -0.0234 -0.0386 -0.0244 0.1113 0.1738 0.0083">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5298">
        <HistogramWeakHypothesis predictionValues="-0.1279 -0.042 -0.0508 -0.0186 0.019 0.0278 0.0239 -0.0303 0.0054 0.0713 0.0386 0.0151 -0.0127 -0.0693 -0.0781 -0.0278 -0.0093">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5454">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.019 -0.0229 0.0361 0.0586 0.0425 0.0054 -0.0645 0.1255 -0.0361 -0.0112 0.063 0.0283 -0.0195 -0.0435 -0.1372 -0.187">
            <LRDFeature positionX="16" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5542">
        <HistogramWeakHypothesis predictionValues="0.0356 0.0132 -0.0093 0.0522 -0.0063 0.0146 0.0654 -0.0234 0.0396 -0.0103 0.0059 0.0049 0.0542 -0.0645 -0.0068 -0.1079 -0.0352">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5527">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.0586 0.0107 0.0332 0.0205 0.0249 0.0078 -0.063 0.061 -0.0771 0.0068 0.0469 0.02 0.0195 -0.0103 0.0337 -0.0322">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5537">
        <HistogramWeakHypothesis predictionValues="-0.1211 -0.0938 -0.0107 0.0483 0.0459 0.0288 0.0059 -0.0894 -0.0156 -0.042 -0.0205 0.0571 0.0547 -0.0093 -0.0176 -0.0977 -0.0005">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5596">
        <HistogramWeakHypothesis predictionValues="-0.0874 0.1265 0.1328 0.0688 0.0386 -0.0117 0.0107 -0.0205 -0.0317 -0.0381 0.002 -0.0444 0.0288 0.1099 0.0815 0.1323 0.0747">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5605">
        <HistogramWeakHypothesis predictionValues="0.0117 -0.02 -0.0596 0.0117 0.02 0.04 0.0117 0.0537 0.0498 0.0659 -0.0391 0.0186 0.0151 -0.0293 -0.1167 -0.0376 -0.0264">
            <LRDFeature positionX="12" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.564">
        <HistogramWeakHypothesis predictionValues="-0.0737 -0.0557 -0.0957 -0.0083 -0.0029 0.0195 0.0146 0.0718 0.0688 0.0278 0.0596 0.0122 0.0117 -0.0015 -0.0093 0 -0.103">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5605">
        <HistogramWeakHypothesis predictionValues="-0.0356 0.0317 0.0527 -0.0015 -0.002 -0.0229 -0.042 -0.0464 -0.0596 -0.0449 -0.0293 -0.0366 -0.0337 0.0396 0.0767 0.0679 0.0835">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5586">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.0518 -0.1592 -0.1079 -0.0229 0.0122 -0.0059 0.0107 0.0117 0.0342 0.0234 -0.0391 -0.1118 -0.2183 -0.1826 -0.2168 -0.0889">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5703">
        <HistogramWeakHypothesis predictionValues="0.0469 -0.0093 0.021 -0.0107 -0.0474 -0.0542 0.0474 -0.022 0.0903 0.0161 0.1289 -0.0015 0.0459 0.084 0.0054 0.0776 0.1655">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5615">
        <HistogramWeakHypothesis predictionValues="-0.1855 -0.1885 -0.1104 -0.0918 -0.0967 -0.0122 0.0024 0.0415 -0.0708 0.0146 0.0181 0.0371 0.0332 -0.0215 -0.1016 -0.1748 -0.1343">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5747">
        <HistogramWeakHypothesis predictionValues="0.0708 0.1919 0.1426 0.1343 0.1436 0.0591 0.0522 0.0313 0.1025 -0.0542 -0.0649 -0.0146 -0.0083 0.0044 -0.0015 0.0269 0.0781">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5771">
        <HistogramWeakHypothesis predictionValues="0.1753 0.0601 -0.0703 -0.0229 0.0308 -0.0103 -0.02 -0.0396 -0.0215 0.0142 -0.0103 0.0083 -0.0332 -0.0322 0.0293 0.0972 0.0542">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5801">
        <HistogramWeakHypothesis predictionValues="-0.1235 0.0005 -0.0576 -0.0425 0.002 -0.0195 0.0391 0.061 -0.0269 0.0674 0.0171 -0.0122 0.0195 -0.0122 -0.0488 0.043 -0.0522">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5771">
        <HistogramWeakHypothesis predictionValues="0.2344 0.0449 -0.0845 0.0425 0.0317 0.0313 -0.0366 -0.0044 -0.0752 -0.0239 -0.0327 0.0405 0.0283 0.0127 -0.0303 0.0283 0.0791">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5752">
        <HistogramWeakHypothesis predictionValues="-0.1719 -0.1108 -0.0117 0.0083 0.0088 -0.0376 0.0391 -0.0063 -0.084 0.0176 0.0396 -0.0293 0.0352 0.0151 0.0518 0.0381 -0.2144">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5723">
        <HistogramWeakHypothesis predictionValues="0.0586 0.041 0.0454 0.0215 0.0093 -0.0649 -0.0771 -0.0581 0.0273 -0.0322 -0.0273 -0.0698 -0.0259 0.0493 0.001 0.0361 0.1475">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5864">
        <HistogramWeakHypothesis predictionValues="-0.2837 -0.1563 -0.1338 -0.0762 -0.0674 0.0029 -0.0229 -0.0112 0.0273 0.0249 0.019 0.0405 -0.0039 0.0244 0.0176 -0.0225 -0.1162">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5874">
        <HistogramWeakHypothesis predictionValues="-0.0679 0.0386 -0.0469 -0.0513 -0.0479 0.0054 0.0337 0.0049 -0.0288 0.0254 0.0151 0.0078 0.041 -0.064 -0.1182 -0.2188 -0.1372">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5957">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.0562 -0.0356 -0.0972 -0.0313 -0.0083 0.0542 0.0264 -0.0659 0.0566 0.0454 -0.0132 0.0078 -0.04 -0.0127 -0.0537 -0.0752">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5938">
        <HistogramWeakHypothesis predictionValues="-0.2373 -0.1055 0.0313 -0.0049 -0.0049 -0.0044 0.0239 0.0396 -0.0356 0.0146 0.0444 0.0146 -0.0264 -0.084 -0.1294 -0.0254 -0.0854">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5972">
        <HistogramWeakHypothesis predictionValues="0.02 0.0972 -0.0103 -0.0103 -0.0107 -0.0361 -0.0713 0.0039 -0.0088 0.0703 0.0396 0.019 0.0142 -0.0386 -0.0479 -0.022 -0.0366">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6099">
        <HistogramWeakHypothesis predictionValues="0.3667 0.1616 0.0186 -0.0474 -0.02 -0.0029 0.0034 -0.0332 0.0127 0.0024 -0.0342 0.0088 -0.0161 0.0073 0.0566 0.0269 -0.0264">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6099">
        <HistogramWeakHypothesis predictionValues="0.1353 0.1187 0.0493 0.0054 -0.0151 -0.0195 -0.019 -0.0386 0.002 -0.0132 -0.0469 -0.0425 -0.0068 -0.0239 0.0103 0.0684 0.1245">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6182">
        <HistogramWeakHypothesis predictionValues="-0.3096 -0.2212 -0.062 0.0205 0.0469 0.0376 -0.0024 -0.0044 -0.0576 0.0205 -0.001 -0.0171 -0.0269 -0.0078 -0.1597 -0.1699 -0.0156">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6128">
        <HistogramWeakHypothesis predictionValues="-0.1646 -0.0254 -0.1011 -0.0059 -0.0645 -0.0396 0.0464 0.0278 -0.0527 0.0176 0.0371 0.0078 -0.0957 -0.1289 -0.0762 -0.0039 -0.0669">
            <LRDFeature positionX="22" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6226">
        <HistogramWeakHypothesis predictionValues="0.2222 -0.0044 0.0317 -0.0142 -0.0474 0.0405 0 0.0029 -0.0278 0.0024 0.0239 -0.001 -0.0435 -0.063 -0.144 -0.1299 0.1084">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6279">
        <HistogramWeakHypothesis predictionValues="-0.0942 -0.1021 0.0723 -0.0454 0.0786 0.0317 0.0049 -0.0093 0.0791 -0.0508 0.0098 0.063 0.0806 0.0532 -0.0161 -0.1011 0.0049">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6289">
        <HistogramWeakHypothesis predictionValues="-0.042 0.0596 0.0347 -0.0151 0.0098 -0.0151 0.0425 -0.0063 -0.0366 0.0415 0.042 0.0068 -0.0098 -0.0098 -0.0269 -0.0815 -0.1753">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.624">
        <HistogramWeakHypothesis predictionValues="-0.2168 -0.1616 -0.0146 0.022 0.0703 0.0571 -0.0059 -0.0381 -0.0557 0.0098 -0.0156 0.0151 -0.0234 -0.0405 0.0459 0.0015 0.125">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6304">
        <HistogramWeakHypothesis predictionValues="0.1074 0.0884 0.064 -0.0039 0.0244 0.0093 0.02 0 -0.0654 -0.0313 -0.0557 -0.0591 -0.0498 -0.0151 -0.0039 0.0527 0.1045">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6255">
        <HistogramWeakHypothesis predictionValues="-0.1362 -0.0649 0.0044 -0.0181 0.0083 0.0361 0.0537 0.0449 0.0898 0.0293 0.0117 -0.0088 -0.0513 -0.062 -0.0635 -0.061 0.043">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6221">
        <HistogramWeakHypothesis predictionValues="-0.0649 -0.0908 -0.0259 0.0469 0.0059 0.0464 0.0015 -0.0767 -0.0371 -0.0723 0.0073 0.0479 0.0669 0.0093 -0.0146 -0.0645 0.0786">
            <LRDFeature positionX="10" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6216">
        <HistogramWeakHypothesis predictionValues="-0.145 -0.1235 -0.1021 -0.0552 -0.0313 0.0239 0.0303 0.0044 -0.0088 0.0249 0.0337 0.0098 -0.0493 -0.083 -0.1309 -0.1841 -0.2139">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6338">
        <HistogramWeakHypothesis predictionValues="-0.0063 0.1543 0.0928 0.061 0.0313 -0.0044 0.0078 -0.0342 0.1309 -0.022 0.0137 -0.0425 -0.0381 -0.0107 0.022 0.1431 0.0195">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6367">
        <HistogramWeakHypothesis predictionValues="-0.1694 0.0303 0.0249 0.0439 0.0435 0.0391 0.002 -0.0332 -0.0073 -0.0371 -0.0288 -0.0625 -0.0225 0.0117 0.0269 0.1396 0.2275">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6382">
        <HistogramWeakHypothesis predictionValues="0.1147 0.0444 -0.0449 -0.0498 -0.1113 -0.0479 -0.0298 -0.0493 0.0146 -0.0015 0.0171 0.0049 0.0518 0.0405 -0.0195 -0.0664 -0.2065">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6372">
        <HistogramWeakHypothesis predictionValues="-0.1147 0.0308 0.061 0.0957 0.0488 -0.0059 -0.022 0.0127 -0.0806 -0.0161 -0.0142 -0.0098 -0.0278 0.0015 0.0586 0.0093 -0.0762">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6475">
        <HistogramWeakHypothesis predictionValues="0.1797 0.2041 0.1338 0.0786 0.022 0.019 -0.0005 -0.0288 -0.0376 -0.0225 -0.0049 -0.0063 0.0029 0.0811 0.1001 0.1074 0.1929">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6587">
        <HistogramWeakHypothesis predictionValues="-0.1343 -0.1558 -0.0415 -0.0024 0.0391 0.0122 0.0151 -0.0078 -0.0186 -0.063 0.0049 0.0405 0.0991 0.0801 0.1782 0.2202 0.1104">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6519">
        <HistogramWeakHypothesis predictionValues="0.0581 -0.0068 0.0186 0.0151 0.0479 0.0156 0.042 -0.0718 -0.1123 -0.0259 0.0117 -0.0078 0.0107 -0.0537 -0.0361 -0.0039 -0.0132">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6489">
        <HistogramWeakHypothesis predictionValues="-0.0601 -0.2676 -0.1973 -0.0854 -0.0361 -0.0098 0.0493 0.0259 -0.0586 0.0156 0.0239 -0.0161 -0.0366 -0.0415 -0.001 0.0459 0.0054">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6431">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.0322 -0.0142 -0.0186 0.0083 -0.0029 -0.0259 0.0171 -0.0469 0.0591 0.042 0.0371 0.0386 -0.0835 -0.0405 -0.1758 -0.2378">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.646">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.1675 -0.1108 -0.0127 -0.0269 0.0215 0.0171 0.0332 -0.0649 -0.0288 0.0469 -0.022 -0.0142 -0.0581 0.0249 0.0923 0.1992">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6665">
        <HistogramWeakHypothesis predictionValues="0.1655 0.1167 0.0845 0.0728 0.0415 -0.0435 0.0039 -0.022 -0.042 -0.0391 -0.0171 -0.0186 0.0181 0.0615 0.0771 0.0425 0.0942">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6528">
        <HistogramWeakHypothesis predictionValues="-0.2813 -0.1733 -0.0791 -0.0654 0.0073 0.0059 0.0024 0.0288 -0.0615 0.0278 0.0215 -0.0171 -0.0317 -0.0913 -0.1436 -0.2041 -0.1743">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.666">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.0146 -0.0688 -0.0137 -0.021 0.0005 0.0098 0.0854 -0.0186 0.0269 0.043 0.0078 -0.0186 0.0288 -0.0537 -0.0269 -0.1299">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.666">
        <HistogramWeakHypothesis predictionValues="-0.2085 -0.0605 -0.0034 0.0308 0.0366 0.0386 -0.0317 0.0298 -0.0239 0.0132 -0.0459 0.0361 0.0093 0.019 -0.0176 -0.002 -0.1558">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6729">
        <HistogramWeakHypothesis predictionValues="0.3843 0.1187 0.062 -0.0005 -0.02 -0.0254 -0.0347 0.0078 -0.085 0.0225 0.0254 -0.0078 0.0483 -0.001 -0.0308 -0.0054 -0.1416">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6626">
        <HistogramWeakHypothesis predictionValues="-0.0181 0.043 0.0073 0.0254 0.0366 0.0234 -0.0288 -0.0161 -0.0024 -0.0464 -0.0669 -0.0552 -0.0366 -0.0313 0.0469 0.0767 0.0234">
            <LRDFeature positionX="6" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6724">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.0405 0.0405 -0.0049 -0.0273 -0.0269 0.0073 0.0112 0.0161 0.0703 0.0073 0.0015 0.0439 0.041 -0.0225 -0.1235 -0.0713">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6777">
        <HistogramWeakHypothesis predictionValues="-0.2446 0.0024 -0.0244 0.022 0.0215 -0.0063 -0.0098 0.0034 -0.085 0.0024 0.0381 0.0405 0.0308 -0.0552 -0.1274 -0.1553 -0.2168">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6914">
        <HistogramWeakHypothesis predictionValues="-0.0542 -0.0229 0.001 -0.0347 0.0322 0.0283 0.0278 0.0649 0.0903 0.0488 0.0381 0.0708 0.0083 -0.0435 0.0112 -0.0137 -0.0508">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6963">
        <HistogramWeakHypothesis predictionValues="0.0913 -0.0088 0.0137 -0.0024 0.0034 -0.0195 -0.0298 0.0044 0.0498 -0.0459 -0.0479 -0.02 0.0068 0.0342 0.104 0.0767 0.2842">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.686">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.0586 -0.1328 -0.0928 -0.0454 -0.0327 -0.0259 0.02 0.0229 0.0518 0.0083 0.0493 0.0474 -0.0093 -0.019 -0.0303 -0.0801">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6714">
        <HistogramWeakHypothesis predictionValues="-0.0317 -0.0903 -0.0635 -0.042 -0.0278 -0.0073 0.0264 0.0005 0.0562 0.061 0.0176 0.0088 -0.0259 -0.0313 -0.1006 -0.1865 -0.2549">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6973">
        <HistogramWeakHypothesis predictionValues="-0.1763 -0.0781 -0.0513 -0.0781 -0.0234 0.0078 0.0098 0.0244 -0.0249 0.02 0.0156 -0.0034 -0.0156 -0.1099 -0.1357 -0.1768 -0.3047">
            <LRDFeature positionX="14" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6958">
        <HistogramWeakHypothesis predictionValues="0.0469 0.0083 0.0049 -0.0122 -0.0244 -0.0093 -0.0078 -0.0049 -0.0054 -0.0303 -0.0298 0.0576 0.0591 0.0435 0.0229 0.0063 -0.2778">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6831">
        <HistogramWeakHypothesis predictionValues="-0.0952 -0.0581 -0.0728 -0.0454 -0.062 -0.0264 -0.0171 0.0039 0.0146 0.0474 0.0327 0.0161 0.0342 0.0425 0.022 0.0186 -0.0933">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6899">
        <HistogramWeakHypothesis predictionValues="0.1401 0.0898 0.0562 -0.0044 -0.021 -0.0269 -0.0571 -0.0298 0.0361 -0.0229 -0.0474 -0.0063 0.0342 0.041 0.0596 0.0171 0.1611">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6958">
        <HistogramWeakHypothesis predictionValues="-0.2212 -0.1382 -0.1138 -0.002 0.042 0.0273 0.0029 -0.0181 0.0356 -0.0508 0.0059 0.041 0.0586 0.0664 0.0381 -0.0771 -0.0889">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7046">
        <HistogramWeakHypothesis predictionValues="0.0015 -0.105 0.002 0.0493 0.0308 0.0464 0.0254 0.0405 0.0239 -0.0137 -0.0044 -0.0522 -0.0474 -0.0449 -0.0171 0.1777 0.2329">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7168">
        <HistogramWeakHypothesis predictionValues="0.3447 0.1709 0.1099 0.0869 -0.0146 -0.0405 -0.0376 0.001 0.0889 -0.0044 0.0225 0.0049 -0.0234 -0.0425 -0.0352 -0.0269 -0.2495">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7227">
        <HistogramWeakHypothesis predictionValues="0.0356 0.0811 0.0112 -0.0117 0.0308 0.0078 -0.0264 -0.0259 -0.0801 -0.0308 -0.0469 -0.0239 0.0044 -0.0161 0.0244 -0.0254 0.1147">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6948">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.1274 -0.0649 -0.0718 -0.0596 -0.0308 -0.0151 0.0371 0.0039 0.0625 0.0269 0.02 0.0142 -0.0552 -0.084 -0.1157 -0.147">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7012">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0552 0.0786 0.0215 0.0449 0.1157 0.0356 0.0898 0.0259 0.0146 0.0166 -0.0342 -0.063 -0.0332 -0.0112 0.0713 0.02">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6968">
        <HistogramWeakHypothesis predictionValues="-0.1768 -0.0054 0.0088 0.0005 0.0283 0.0298 0.0078 -0.0269 0.0049 -0.0747 0.001 0.0562 0.0396 0.0146 0.0151 -0.0381 0.0117">
            <LRDFeature positionX="22" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6958">
        <HistogramWeakHypothesis predictionValues="-0.0137 -0.0293 0.0762 0.0703 -0.0625 -0.0396 -0.0122 0.042 -0.0371 0.0205 -0.0386 0.0078 -0.0308 0.0327 0.0767 0.019 0.1206">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7095">
        <HistogramWeakHypothesis predictionValues="0.1045 0.022 -0.0781 -0.022 -0.0283 -0.0288 -0.0239 0.0654 0.0376 0.0391 -0.0249 0.0088 0.0415 0.0059 -0.062 -0.0415 0.0757">
            <LRDFeature positionX="12" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7173">
        <HistogramWeakHypothesis predictionValues="0.2231 0.1191 0.0859 0.0352 -0.0239 -0.0469 -0.0415 0.0259 -0.0771 0.0078 0.001 0.0313 0.0098 -0.0723 0.0249 -0.0718 -0.2266">
            <LRDFeature positionX="16" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7212">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.0894 0.0151 -0.0269 -0.0396 -0.0547 -0.0078 -0.0239 -0.0034 0.0068 0.0537 0.0396 0.0229 0.0142 0.0469 0.0239 -0.0635">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7324">
        <HistogramWeakHypothesis predictionValues="0.1694 -0.0166 -0.0093 -0.0088 -0.0068 -0.0186 0.0005 -0.0269 -0.0791 -0.0127 0.0337 -0.0073 -0.0156 -0.0049 0.0293 0.04 0.1377">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7148">
        <HistogramWeakHypothesis predictionValues="0.042 0.0068 -0.0059 0.0054 0.0229 -0.0313 -0.0767 -0.0107 -0.0796 0.0298 -0.0005 0.062 0.0205 -0.0083 -0.0718 0.0356 0.1177">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7085">
        <HistogramWeakHypothesis predictionValues="-0.1958 -0.1567 -0.0527 -0.0298 -0.0156 0.0625 0.021 0.0283 -0.0552 0.0273 0.0127 0.0015 -0.0166 -0.019 0.0083 -0.0928 -0.1074">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7153">
        <HistogramWeakHypothesis predictionValues="0.1387 0.1479 0.0854 0.0884 0.0503 -0.0054 -0.0278 -0.041 -0.061 -0.0122 0.0098 -0.0405 0.0107 0.0044 0.0283 0.1685 0.0483">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7314">
        <HistogramWeakHypothesis predictionValues="-0.0444 -0.1753 -0.188 -0.1914 0.0117 0.0161 0.022 -0.0034 0.0317 0.0049 0.0078 -0.0215 -0.0303 -0.0776 -0.1611 -0.2046 -0.0815">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7256">
        <HistogramWeakHypothesis predictionValues="0.0469 0.0986 -0.0015 0.0596 0.0381 -0.062 0.0303 0.0078 -0.0596 0.0093 -0.0146 -0.0425 0.0039 0.0361 0.0835 0.125 0.1675">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7192">
        <HistogramWeakHypothesis predictionValues="-0.064 0.0498 0.0181 -0.0347 -0.0361 -0.0327 -0.0298 0.0742 0.0024 0.0571 -0.0127 -0.0103 -0.0576 -0.041 0.0059 -0.0039 -0.0098">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7368">
        <HistogramWeakHypothesis predictionValues="-0.4624 -0.2759 -0.1616 -0.0464 0.0254 0.04 0.0347 -0.0015 -0.0034 -0.0039 0.0068 -0.0195 -0.0195 0.0229 -0.0195 -0.0269 0.0566">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7378">
        <HistogramWeakHypothesis predictionValues="-0.0439 -0.2461 -0.1108 -0.0713 -0.0469 -0.0176 -0.0225 0.0078 -0.0239 0.0342 0.0527 -0.0073 -0.0283 -0.0786 -0.1069 -0.1743 0.0376">
            <LRDFeature positionX="4" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7368">
        <HistogramWeakHypothesis predictionValues="-0.3008 -0.0142 -0.0337 -0.0083 0.0024 0.021 0.0029 0.0186 0.084 -0.0503 -0.0483 -0.0654 -0.0303 0.0278 0.043 0.0376 0.0908">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7378">
        <HistogramWeakHypothesis predictionValues="0.0566 -0.0723 -0.0605 -0.0444 0.0171 -0.0601 -0.0435 0.0581 0.1016 0.0151 0 -0.0186 -0.02 -0.0254 0.021 0.0332 0.0728">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7427">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.125 -0.0186 -0.1021 -0.1104 -0.0044 0.0444 0.041 -0.0776 0.0342 0.0264 -0.0229 0.0156 0.0088 -0.0195 -0.0776 -0.2153">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7593">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.1738 -0.2339 -0.2222 -0.1436 -0.043 -0.0376 0.0244 0.0176 0.0308 0.0186 -0.002 0.0098 -0.1294 -0.1509 0.0054 -0.0205">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7388">
        <HistogramWeakHypothesis predictionValues="-0.0132 0.0474 -0.0195 -0.0854 -0.0088 0.0137 0.0317 0.0293 -0.103 -0.0137 0.0552 0.0381 0.0415 -0.0273 0.0024 0.019 -0.1245">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7471">
        <HistogramWeakHypothesis predictionValues="-0.1221 0.0342 0.0371 0.0786 0.0469 -0.0112 -0.0459 -0.0283 -0.0674 -0.0049 0.0342 0.0781 0.0684 0.0361 -0.0313 -0.1348 -0.2393">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7539">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.0254 0.0176 0.1064 0.0303 -0.0127 -0.0332 -0.02 -0.0386 -0.0732 -0.0078 -0.0063 0.0718 0.0688 0.0356 0.0415 -0.0435">
            <LRDFeature positionX="14" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7607">
        <HistogramWeakHypothesis predictionValues="-0.0596 -0.0952 0.0796 0.0581 0.0254 -0.0288 0.0151 0.0049 -0.1108 -0.0244 -0.0103 -0.0039 0.0059 0.062 0.1572 0.1953 0.1216">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7593">
        <HistogramWeakHypothesis predictionValues="0.1167 0.0264 -0.0391 -0.0205 -0.0122 -0.0454 -0.0137 -0.002 -0.0459 0.0142 0.0059 0.0688 0.0327 -0.0479 -0.1108 -0.0864 -0.1997">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7578">
        <HistogramWeakHypothesis predictionValues="-0.0352 -0.0356 -0.1035 -0.0605 -0.04 0.0234 -0.0259 0.0669 -0.0518 0.0264 -0.0166 -0.0732 -0.0649 -0.0337 -0.0776 -0.0444 -0.0381">
            <LRDFeature positionX="24" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7646">
        <HistogramWeakHypothesis predictionValues="0.0972 0.0459 0.1094 0.0532 -0.002 0.0117 -0.0474 0.0005 -0.0977 -0.001 -0.019 -0.0054 -0.0063 0.041 0.0337 -0.0664 0.0259">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7642">
        <HistogramWeakHypothesis predictionValues="0.1318 0.0308 -0.0786 -0.0566 0.0039 0.0405 0.0176 -0.0054 -0.0596 0.0146 0.0215 0.0156 -0.0264 -0.0562 -0.0664 -0.0757 0.1899">
            <LRDFeature positionX="14" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7554">
        <HistogramWeakHypothesis predictionValues="-0.1064 -0.1108 -0.0884 -0.1016 -0.0728 -0.0356 -0.0083 -0.0186 -0.0317 0.02 0.0674 -0.0005 -0.0186 -0.0508 -0.0586 0.0259 0.0596">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7607">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.1553 -0.0361 0.0811 0.0186 -0.002 0.0132 -0.0146 -0.0352 0.0327 -0.001 -0.0029 -0.0103 -0.0015 -0.0659 -0.1406 -0.1489">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.77">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.1768 -0.0249 -0.0229 -0.0293 0.0488 0.019 0.0063 0.0488 0.0083 -0.0405 0.0176 -0.0439 -0.0127 0.0234 0.0107 0.0366">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7725">
        <HistogramWeakHypothesis predictionValues="-0.0239 0.0664 0.1001 0.0229 -0.0894 -0.0181 0.0273 -0.0029 0.0425 0.0073 -0.0024 0.0107 -0.0049 0 -0.0288 0.0356 0.0986">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7813">
        <HistogramWeakHypothesis predictionValues="-0.1089 -0.1792 -0.0615 -0.0112 -0.0283 0.001 -0.0464 0.0059 0.0615 0.0151 0.0391 0.0444 -0.0132 -0.0122 -0.0835 -0.1509 -0.083">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7876">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.0562 -0.1055 -0.0684 -0.0513 -0.0615 -0.0244 0.0049 0.0361 0.0435 0.0693 0.0313 -0.0034 0.0195 0.0288 -0.0093 -0.0303">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7842">
        <HistogramWeakHypothesis predictionValues="-0.1655 -0.0615 -0.1045 -0.04 -0.0317 0.0005 0.0503 0.0107 -0.0781 0.0361 -0.001 -0.0356 -0.0107 -0.0781 -0.061 0.1509 0.1899">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7969">
        <HistogramWeakHypothesis predictionValues="0.1772 0.0581 -0.0068 -0.04 -0.0259 -0.0034 -0.0093 -0.0156 0.0093 -0.0161 0.021 0.0156 0.0283 -0.0093 -0.0117 -0.0713 0.0776">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7803">
        <HistogramWeakHypothesis predictionValues="-0.1025 -0.2832 -0.1284 -0.0962 -0.0273 0.0229 -0.0044 0.0049 0.0791 0.022 0.043 0.02 0.0142 0.0029 -0.082 -0.0967 -0.1177">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7822">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.085 -0.0146 -0.0176 -0.0122 0.0391 0.0444 0.0762 0.0444 0.0181 -0.0078 -0.0688 -0.0571 -0.0195 -0.0557 -0.1201 -0.0093">
            <LRDFeature positionX="20" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7993">
        <HistogramWeakHypothesis predictionValues="0.0444 0.1094 0.0391 0.02 -0.0254 -0.0229 -0.0054 0.0229 0.0522 0.0391 -0.019 -0.0576 0.001 0.0132 0.0308 0.2031 0.2075">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8018">
        <HistogramWeakHypothesis predictionValues="-0.2295 -0.0562 -0.0278 -0.0146 0.0483 0.0059 0.0029 0.0327 -0.0986 0.0029 -0.0073 -0.0576 -0.0146 -0.0898 0.0547 0.1289 0.0654">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7983">
        <HistogramWeakHypothesis predictionValues="-0.1372 -0.0884 -0.0361 0.0088 0.0503 0.0439 -0.0044 -0.0698 0.0034 -0.083 0.0132 0.0479 0.0186 0.0376 -0.043 -0.0376 -0.0649">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8008">
        <HistogramWeakHypothesis predictionValues="-0.0835 -0.0063 -0.0181 -0.0439 -0.0181 0.0063 -0.0342 0.0723 -0.0156 0.1147 -0.0264 0.02 0.0059 -0.0288 -0.0439 0.0205 -0.0298">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8037">
        <HistogramWeakHypothesis predictionValues="0.0947 0.0278 0.0088 0.0269 0.0493 0.0059 -0.0591 -0.0488 -0.0762 -0.019 -0.0322 0.0469 0.041 -0.0444 0.0083 0.0068 0.0215">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7998">
        <HistogramWeakHypothesis predictionValues="-0.0454 -0.0181 -0.0122 0.0063 -0.0337 -0.0405 -0.0215 0.0205 -0.042 0.0161 0.0142 0.0591 -0.0117 -0.0425 -0.0557 0.0337 0.1279">
            <LRDFeature positionX="10" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8091">
        <HistogramWeakHypothesis predictionValues="-0.187 -0.0967 -0.1177 -0.0396 -0.0361 -0.0386 -0.0073 0.0151 0.0269 0.0498 0.0049 -0.0308 -0.1001 -0.103 -0.0532 -0.1138 -0.1831">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8101">
        <HistogramWeakHypothesis predictionValues="0.1021 0.021 0.001 -0.0566 0.0015 -0.0054 0.02 0.0078 0.0166 -0.0659 0.0415 0.0156 0.0493 -0.0239 -0.0171 -0.0142 -0.0903">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7837">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.0591 0.0288 -0.0835 0.0254 -0.019 0.0532 0.0117 -0.0347 0.0317 0.0435 -0.0474 0.0132 -0.0259 -0.0537 -0.1016 0.0068">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7954">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.0811 -0.0615 -0.0859 -0.0151 0.0352 -0.0024 -0.0103 -0.0674 0.0127 0.0693 0.0039 -0.0024 -0.0566 -0.0947 -0.0723 -0.1523">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7896">
        <HistogramWeakHypothesis predictionValues="-0.0679 -0.0645 0.001 -0.0317 -0.0801 -0.0498 -0.0093 0.0557 0.0527 0.0513 -0.0044 -0.0264 -0.0313 0.0098 -0.0488 -0.0059 0.0176">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7925">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.0571 -0.001 0.0581 0.0015 0.0015 0.0308 -0.0225 -0.0786 0.0298 -0.002 -0.0273 -0.0542 -0.0566 0.0244 0.1304 0.3276">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8115">
        <HistogramWeakHypothesis predictionValues="-0.1807 -0.1416 -0.1138 -0.0298 -0.0225 0.0107 0.0552 0.0054 0.0073 -0.0146 0.0127 -0.0425 0.0337 0.0313 -0.0068 -0.0532 0.043">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8057">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.0913 -0.1616 -0.0645 -0.0415 -0.0059 -0.0005 0.0469 0.0137 0.0396 0.0225 0.0093 -0.002 -0.0273 -0.1147 -0.1431 -0.1528">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8008">
        <HistogramWeakHypothesis predictionValues="0.0181 0.0264 -0.0645 -0.0288 -0.0166 0.0381 -0.0278 0.0723 -0.0142 0.084 -0.0132 0.001 -0.0107 -0.0229 -0.0322 0.104 0.0068">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8115">
        <HistogramWeakHypothesis predictionValues="0.0156 -0.0923 -0.0518 -0.0801 -0.0688 -0.0156 -0.0005 0.0166 0.0088 0.0493 0.0435 0.0264 -0.0068 -0.0703 -0.0933 -0.0811 -0.0684">
            <LRDFeature positionX="6" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.811">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.0557 -0.0854 -0.0308 0.0127 0.0259 -0.001 0.0396 -0.0327 0.0386 -0.0093 0.022 -0.0049 -0.0146 -0.0464 -0.1846 -0.2139">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8218">
        <HistogramWeakHypothesis predictionValues="-0.23 -0.127 -0.1279 -0.0508 -0.0503 -0.0195 0.0332 0.0347 -0.0518 0.0049 0.0391 -0.0308 -0.0762 -0.0518 -0.0752 -0.0864 -0.0605">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8271">
        <HistogramWeakHypothesis predictionValues="-0.3208 -0.1069 0.083 0.0933 0.0625 0.0049 -0.0068 -0.022 -0.0078 -0.0288 0.0244 0.0244 0.0322 -0.0332 -0.063 -0.0654 -0.1304">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8252">
        <HistogramWeakHypothesis predictionValues="0.0361 0.0825 0.0718 0.0488 0.0415 0.0146 0.0405 0.0063 0.0054 -0.0137 -0.0117 -0.083 0.0049 0.0762 0.0557 0.1777 0.0796">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8115">
        <HistogramWeakHypothesis predictionValues="-0.0488 -0.187 -0.0688 -0.0859 -0.0601 0.0103 0.0415 0.0283 -0.0107 0.0107 0.0239 -0.021 -0.0859 -0.0811 -0.1841 -0.1362 -0.0337">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8174">
        <HistogramWeakHypothesis predictionValues="-0.1299 0.0059 0.1064 0.0537 0.0615 0.0532 0.0063 -0.0249 -0.0488 -0.0483 -0.0361 0.0288 0.0288 0.0806 0.0781 -0.0474 -0.0073">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8262">
        <HistogramWeakHypothesis predictionValues="-0.208 -0.1147 -0.0996 -0.0503 0.0039 -0.0039 0.0449 0.0151 -0.0381 0.0151 0.0366 -0.0308 -0.085 -0.1196 -0.1641 -0.1387 -0.0059">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8267">
        <HistogramWeakHypothesis predictionValues="0.1758 0.0034 0.0161 0.0127 0.0303 0.0361 -0.0332 -0.0313 -0.04 -0.0132 -0.0684 0.0127 0.0308 0.02 0.0088 0.0381 0.1768">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.834">
        <HistogramWeakHypothesis predictionValues="0.0142 0.0107 0.0767 0.0566 -0.0454 -0.0313 -0.0439 -0.0039 -0.0181 0.0361 -0.0005 0.0361 -0.0337 0.0347 0.0542 -0.0557 -0.0259">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8047">
        <HistogramWeakHypothesis predictionValues="-0.0732 -0.0024 -0.0078 0.0479 0.0264 0.0522 0.0283 0.0107 0.041 -0.0176 -0.0352 -0.0054 -0.0557 -0.1875 -0.2446 -0.3057 -0.2236">
            <LRDFeature positionX="14" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8232">
        <HistogramWeakHypothesis predictionValues="-0.5068 -0.1621 -0.1436 -0.0615 0.0044 0.0093 0 0.0381 0 0.0337 0.0366 0.0195 -0.0444 0.0229 -0.0039 -0.106 -0.0063">
            <LRDFeature positionX="14" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8364">
        <HistogramWeakHypothesis predictionValues="0.2041 0.1182 0.0078 -0.0127 0.0063 -0.0376 -0.0645 -0.0532 -0.02 -0.0493 -0.0186 -0.0278 0.0024 0.022 0.0552 0.0723 0.1055">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8184">
        <HistogramWeakHypothesis predictionValues="-0.0195 0.0669 0.1045 0.0195 0.0259 0.0684 0.0029 -0.0874 0.0562 0.002 0.0181 0.0161 0.0264 0.0483 0.0684 -0.0693 -0.02">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8335">
        <HistogramWeakHypothesis predictionValues="0.1807 -0.0015 -0.0068 0.0278 -0.0132 -0.0078 0.0078 -0.0479 -0.0635 -0.0737 0.0205 0.0205 -0.0298 -0.0132 0.0454 0.1172 0.2266">
            <LRDFeature positionX="4" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8257">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.145 -0.1133 0.0107 0.0356 0.0503 -0.0234 -0.0317 -0.0127 -0.0444 -0.0186 0.0635 0.0625 0.0454 -0.0322 -0.0342 0.0044">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8291">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.2095 -0.1523 -0.0015 0.0186 -0.0015 0.0195 -0.0122 0.0142 0.0303 0.0269 0.0093 -0.0107 0.0161 -0.1289 -0.1484 -0.103">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8276">
        <HistogramWeakHypothesis predictionValues="-0.0498 -0.0625 -0.0947 0.0249 0.0215 0.0332 -0.0679 0.0176 -0.0122 0.019 0.0049 0.0767 0.0317 0.0313 -0.002 -0.1108 -0.1831">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8247">
        <HistogramWeakHypothesis predictionValues="-0.1875 -0.2148 -0.1108 -0.0898 0.0073 0.0244 0.0186 -0.0405 0.1016 0.0132 0.0342 0.0103 0.0005 0.002 -0.0693 -0.0439 -0.269">
            <LRDFeature positionX="2" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8271">
        <HistogramWeakHypothesis predictionValues="-0.0288 -0.0073 -0.0645 -0.0552 -0.0322 0.0107 0.0322 -0.0732 0.0229 -0.0547 0.0522 0.0474 -0.0005 -0.0386 -0.105 -0.0522 0.1821">
            <LRDFeature positionX="18" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8315">
        <HistogramWeakHypothesis predictionValues="0.0752 -0.0303 0.043 0.0439 -0.0664 0.0332 0.0059 0.0073 -0.0698 0.0132 -0.0229 -0.0073 -0.0264 0.0044 0.0747 0.1323 0.1782">
            <LRDFeature positionX="22" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8389">
        <HistogramWeakHypothesis predictionValues="-0.1118 -0.0044 0.0762 -0.0303 -0.0327 -0.0098 -0.02 -0.019 0.0322 0.0269 0.0298 0.0576 0.0513 0.0674 0.0415 0.0522 -0.0444">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8262">
        <HistogramWeakHypothesis predictionValues="-0.1846 0.0083 0.0249 0.0029 -0.0381 -0.0625 -0.0269 0.0562 0.0483 0.0537 0.0186 -0.0439 -0.0195 0.0381 0.0454 -0.0098 -0.0537">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8237">
        <HistogramWeakHypothesis predictionValues="0.0498 -0.04 0.0337 0.0142 0.0234 0.0073 0.0371 0.0327 -0.0054 0.0947 0.0122 0.0269 -0.0181 -0.0752 -0.0796 -0.0171 0.0269">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8257">
        <HistogramWeakHypothesis predictionValues="0.1499 0.0332 -0.0327 -0.1025 -0.0337 -0.0205 -0.002 0.0396 -0.0181 0.022 0.0308 0.0269 0.0195 0.0195 0.0439 -0.0435 -0.1392">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8486">
        <HistogramWeakHypothesis predictionValues="0.0605 0.187 0.0854 -0.0029 0.0879 0.0156 0.0024 0.0229 -0.0347 -0.0142 -0.0117 -0.0571 0.001 0.0537 0.0972 0.2754 0.1714">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8384">
        <HistogramWeakHypothesis predictionValues="-0.0166 -0.0503 -0.0918 -0.0234 -0.0005 0.0322 0.0522 -0.019 -0.1313 0.02 0.0244 -0.0435 -0.0054 -0.0132 0.0356 0.0596 0.1938">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8442">
        <HistogramWeakHypothesis predictionValues="0.0029 -0.0078 -0.0234 -0.0464 -0.0649 -0.0415 0.0024 -0.0117 0.0781 0.042 0.0132 0.0259 0.0483 0.0811 0.0005 -0.2119 -0.2021">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8525">
        <HistogramWeakHypothesis predictionValues="0.0049 -0.1865 -0.0562 -0.0273 -0.0728 -0.0015 0.0112 0.0098 0.0132 0.0024 0.0112 -0.0366 0.0737 0.0972 0.0308 -0.1606 -0.2456">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8408">
        <HistogramWeakHypothesis predictionValues="0.0317 0.063 0.0313 0.022 0.0083 0.0073 0.043 -0.0728 0.1821 -0.0449 0.0381 -0.0068 0.0161 0.0239 0.0488 0.0005 -0.0132">
            <LRDFeature positionX="8" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8462">
        <HistogramWeakHypothesis predictionValues="0.1016 0.124 0.0205 0.0024 -0.0151 0.0605 0.0552 0.0713 -0.0503 0.0107 -0.0117 -0.0625 -0.0562 -0.0142 0.0083 -0.1387 0.0093">
            <LRDFeature positionX="0" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8521">
        <HistogramWeakHypothesis predictionValues="0.0586 0.0684 -0.0313 -0.019 0.0229 0.0122 -0.001 0.0327 -0.0093 -0.0264 -0.1035 -0.0151 0.0068 0.0083 0.0034 0.0801 0.1226">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8555">
        <HistogramWeakHypothesis predictionValues="-0.1289 -0.0742 -0.0947 -0.0547 0.0459 0.0303 0.0005 -0.0371 0.1133 0.0176 0.0273 -0.043 -0.0713 -0.0142 0.0576 0.1655 0.2021">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8506">
        <HistogramWeakHypothesis predictionValues="-0.1421 -0.0996 -0.0449 -0.0317 0.0078 0.0283 -0.0107 0.0605 0.0591 0.0376 -0.0254 0.0396 0.0513 0.0078 -0.0469 -0.0347 -0.1094">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.856">
        <HistogramWeakHypothesis predictionValues="-0.0059 0.0464 -0.0215 0.0479 0.0249 0.0762 -0.0112 0.0747 -0.0527 0.0293 -0.0322 0.0073 -0.0332 -0.0464 -0.0649 0.0669 0.0625">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8608">
        <HistogramWeakHypothesis predictionValues="0.0723 0.019 0.0137 -0.0464 -0.0718 -0.0093 -0.0186 0.0752 -0.0259 0.0464 -0.0361 -0.0088 -0.0688 -0.0576 -0.0327 -0.0635 -0.0615">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8496">
        <HistogramWeakHypothesis predictionValues="0.0034 -0.1362 -0.0254 -0.0537 0.0601 0.002 0.0327 0.0444 -0.002 -0.0234 -0.0156 0.0029 -0.0161 0.0269 0.0146 0.0166 -0.1841">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8589">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0493 0.0527 0.0752 0.0669 0.1201 0.019 -0.021 0.0229 -0.0361 0.0342 0.0771 0.1113 0.1162 0.0728 0.0469 0.0151">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8706">
        <HistogramWeakHypothesis predictionValues="0.02 0.0381 -0.0391 0.0034 0.0288 0.0176 0.0166 -0.019 0.2051 -0.0396 -0.02 -0.0225 -0.0098 0.0435 0.0571 0.1162 0.0039">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.876">
        <HistogramWeakHypothesis predictionValues="-0.0342 -0.0688 -0.0054 -0.0957 0.0024 -0.0493 0.0117 0.0688 -0.084 -0.0024 -0.0103 -0.0151 0.0342 -0.0205 -0.0234 -0.1753 -0.022">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8872">
        <HistogramWeakHypothesis predictionValues="0.0054 -0.0112 0.0591 0.0171 0.0396 -0.04 -0.0054 0.0107 0.0869 -0.0034 -0.0322 -0.0522 -0.0566 0.0093 -0.0381 0.1279 0.0435">
            <LRDFeature positionX="24" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8911">
        <HistogramWeakHypothesis predictionValues="0.0259 -0.061 0.1494 0.0728 0.0254 0.0156 -0.0156 -0.0371 0.144 -0.0127 -0.0029 0.0273 0.0073 0.0244 0.0215 0.061 -0.0107">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8887">
        <HistogramWeakHypothesis predictionValues="-0.1133 -0.0361 0.0093 -0.0117 -0.0234 -0.042 0.0537 0.0229 -0.0059 0.0361 0.0449 0 0.0229 -0.0229 -0.1064 -0.1226 -0.2012">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8784">
        <HistogramWeakHypothesis predictionValues="-0.0762 -0.0596 0.0034 -0.0039 0.0879 0.0435 0.0376 0.0635 0.0425 0.0479 0.0557 0.0381 0.0308 0.0088 -0.0068 -0.0371 -0.0488">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8916">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.082 0.0581 0.0327 0.0664 -0.0093 0.0034 -0.0181 -0.0425 -0.0332 -0.0581 -0.042 -0.0308 -0.0215 0.0161 0.0273 0.0723">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8975">
        <HistogramWeakHypothesis predictionValues="0.0361 0.0313 0.019 0.0337 -0.0327 -0.0283 -0.0654 -0.0269 0.0151 -0.0459 -0.0596 -0.0732 -0.0181 0.0659 0.0146 0.0571 0.0117">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9063">
        <HistogramWeakHypothesis predictionValues="0.2798 0.0898 0.0537 0.0166 0.0283 -0.0151 -0.0229 -0.0298 -0.0371 -0.0151 -0.0273 -0.0254 0.0176 0.0273 0.0811 0.1133 0.0957">
            <LRDFeature positionX="0" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9111">
        <HistogramWeakHypothesis predictionValues="-0.1313 -0.1021 -0.1855 -0.0298 -0.0225 -0.0244 0.0269 0.0264 -0.021 0.0166 0.0249 0.0332 -0.0161 -0.1133 -0.125 -0.1768 -0.0254">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.915">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.0747 -0.0513 -0.0493 -0.0508 -0.0073 -0.0112 0.001 0.0869 0.0645 0.0332 -0.0015 -0.0073 0.0176 -0.0083 -0.0127 -0.1328">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9194">
        <HistogramWeakHypothesis predictionValues="0.1436 0.0454 -0.02 -0.0352 -0.002 -0.0278 0.0044 -0.022 -0.0454 0.0005 0.0093 -0.0103 0.02 0.0015 0.0469 0.0225 0.1382">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9224">
        <HistogramWeakHypothesis predictionValues="-0.1147 -0.0474 0.001 0.019 -0.0361 0.0078 0.0352 0.042 0.0112 0.0347 0.0518 0.0264 0.0269 0.0117 -0.0366 -0.0034 -0.0845">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9229">
        <HistogramWeakHypothesis predictionValues="-0.0669 0.0078 -0.0063 0.0098 0.0356 0.0435 0.0503 0.0635 -0.0195 -0.0449 -0.0684 -0.0303 -0.0034 -0.0137 -0.0396 -0.0596 -0.1304">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9233">
        <HistogramWeakHypothesis predictionValues="0.0098 -0.0513 0.0845 -0.0112 -0.0591 -0.0317 0.0103 0.0229 0.042 0.0342 -0.0107 0.0151 -0.0459 -0.0176 0.0044 0.0688 0.167">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9189">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0244 0.0171 0.0054 -0.0542 -0.0303 -0.02 0.0664 0.0576 0.0444 -0.0068 -0.0313 -0.0649 -0.0181 0.002 -0.1343 -0.0903">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.916">
        <HistogramWeakHypothesis predictionValues="-0.2114 -0.0996 -0.0249 0.0186 0.0615 -0.0166 0.0151 0.0303 -0.0747 0.0215 -0.0327 -0.0415 -0.0708 0 0.0303 0.0913 0.0112">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9111">
        <HistogramWeakHypothesis predictionValues="-0.0649 -0.126 -0.0723 -0.0488 0.0332 0.0049 -0.0112 0.0005 -0.0928 0.0586 0.0352 -0.0293 -0.0083 -0.1099 -0.0889 -0.144 -0.0215">
            <LRDFeature positionX="4" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.917">
        <HistogramWeakHypothesis predictionValues="-0.2017 -0.0527 -0.126 -0.0649 0.021 0.0376 0.0371 -0.0298 -0.0059 0.0342 -0.0278 -0.0396 -0.0093 0.0552 0.0933 0.0923 -0.1592">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.915">
        <HistogramWeakHypothesis predictionValues="-0.2114 -0.1108 -0.0625 -0.0459 -0.0298 -0.0151 0.001 0.0664 0.0366 0.061 -0.0093 -0.0068 0.0103 0.0059 -0.0571 -0.1475 -0.166">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9282">
        <HistogramWeakHypothesis predictionValues="-0.0249 0.0239 0.0557 -0.0132 0.0215 0.0156 0.0034 0.022 -0.0073 -0.021 -0.0273 -0.02 -0.0283 -0.0254 -0.0308 -0.0068 0.1709">
            <LRDFeature positionX="10" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9277">
        <HistogramWeakHypothesis predictionValues="-0.0469 0.0327 0.0215 0.0054 0.0039 0.0693 0.0308 0.0527 0.0361 0.0166 -0.0225 -0.0747 -0.0469 -0.0073 0.0493 -0.0083 0.0195">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9302">
        <HistogramWeakHypothesis predictionValues="-0.1655 -0.1479 -0.0688 -0.0298 -0.0239 0.0352 0.0039 0.0396 0.061 -0.0283 -0.0498 -0.0264 -0.0596 -0.0664 -0.0088 0.0352 -0.0698">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9233">
        <HistogramWeakHypothesis predictionValues="0.041 0.0571 -0.0527 -0.0225 -0.0688 -0.0205 -0.0156 0.0757 -0.0083 0.0366 -0.022 -0.0278 -0.0542 -0.0376 -0.0352 -0.0601 -0.019">
            <LRDFeature positionX="0" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9292">
        <HistogramWeakHypothesis predictionValues="0.019 0.0117 0.0493 0.0337 0.0703 0.0786 0.0454 0.0215 0.1128 0.0239 0.0464 0.0029 0.001 0.0127 -0.0137 -0.0605 -0.0791">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9375">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.1104 -0.2842 -0.1846 -0.082 -0.0308 -0.0078 -0.0015 0.0205 0.0132 0.0146 0.0215 -0.0146 -0.0776 -0.1357 -0.3242 0.0063">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9497">
        <HistogramWeakHypothesis predictionValues="-0.0293 -0.0161 0.0449 0.0664 0.0156 0.0425 0.0088 -0.0044 0.1387 -0.0239 0.04 0.0488 0.0142 -0.0439 -0.0439 -0.0669 -0.0986">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9492">
        <HistogramWeakHypothesis predictionValues="-0.0962 -0.0342 -0.0557 -0.0376 -0.0234 -0.0073 0.0176 0.0205 0.0908 -0.0044 0.0513 0.0166 -0.0068 -0.0059 0.1157 0.0371 -0.1699">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.936">
        <HistogramWeakHypothesis predictionValues="-0.0498 0.0605 0.1343 0.0664 0.0029 -0.0254 -0.0205 -0.0269 -0.0132 -0.0488 -0.0571 0.0254 0.0454 0.085 0.0044 -0.082 -0.1558">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9551">
        <HistogramWeakHypothesis predictionValues="-0.0117 -0.0654 -0.0327 -0.0864 -0.0229 -0.0347 0.02 -0.0029 0.0137 0.0142 0.0337 -0.0093 -0.062 -0.1772 -0.1152 -0.1328 -0.2266">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9658">
        <HistogramWeakHypothesis predictionValues="0.1323 -0.0317 -0.0078 -0.0376 -0.0264 0.0303 -0.0205 -0.0308 0.0068 -0.0029 0.019 -0.0088 -0.0234 -0.0034 0.0308 0.021 0.1201">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9609">
        <HistogramWeakHypothesis predictionValues="0.1182 0.0791 0.0249 -0.0049 -0.0547 -0.0073 -0.0005 -0.0137 -0.0073 -0.0435 -0.0073 -0.0117 -0.0361 0.0635 0.1182 0.0723 0.0117">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9551">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0698 -0.0986 -0.0361 -0.0259 -0.0366 -0.0313 -0.0298 -0.0845 0.0444 0.0488 0.0132 0.0371 0.0122 0.0293 0.0112 -0.0728">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9727">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0894 -0.064 -0.0386 -0.0386 -0.0439 0.0322 0.0063 0.0044 0.0049 0.0376 0.0024 0.0054 -0.0049 -0.063 -0.2148 -0.1665">
            <LRDFeature positionX="12" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9702">
        <HistogramWeakHypothesis predictionValues="-0.0063 -0.0229 -0.0693 0.0078 0.022 -0.0342 0.0151 0.0503 -0.0024 0.0488 -0.0415 -0.0205 -0.0737 -0.0811 -0.04 -0.1514 -0.1128">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9697">
        <HistogramWeakHypothesis predictionValues="0.0547 0.0264 -0.0117 -0.0791 -0.019 -0.0093 -0.0122 0.0439 0.0044 -0.0313 0.0659 0.0254 0.0464 0.0298 0.0063 -0.002 -0.1001">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9741">
        <HistogramWeakHypothesis predictionValues="0.1431 0.0068 0.0088 -0.0283 0.0171 0.0464 0.0181 -0.0757 -0.0288 -0.0791 0.0229 0.0474 -0.0332 -0.0093 -0.0562 0.0283 0.085">
            <LRDFeature positionX="2" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9746">
        <HistogramWeakHypothesis predictionValues="0.1089 0.0889 0.0791 0.0459 0 -0.0283 -0.0186 -0.0322 -0.0718 -0.0186 -0.02 0.0103 0.0669 0.0552 0.0972 0.0991 0.0337">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9702">
        <HistogramWeakHypothesis predictionValues="0.0488 0.0054 -0.0063 -0.0088 -0.0225 -0.0347 -0.0713 -0.1089 0.0156 -0.0708 -0.0278 -0.0132 0.021 -0.0464 -0.0278 0.0635 0.1284">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9683">
        <HistogramWeakHypothesis predictionValues="0.1367 0.063 0.1055 0.063 0.0146 0.0073 0.002 -0.085 0.0225 -0.0522 -0.0244 -0.021 -0.0166 0.0098 0.0078 0.0371 0.0332">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9785">
        <HistogramWeakHypothesis predictionValues="0.1753 0.0894 0.0356 -0.0449 0.001 -0.0332 -0.0356 -0.0356 0.0117 -0.0054 0.0215 -0.02 0.0273 -0.0215 0.021 0.0532 0.0713">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9893">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0371 -0.0342 -0.0195 -0.0039 0.0142 -0.0493 0.0581 -0.0068 0.0444 -0.0166 0.0703 0.0117 -0.0093 -0.041 -0.0117 -0.0635">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9863">
        <HistogramWeakHypothesis predictionValues="-0.0669 -0.0225 -0.0205 -0.0513 -0.0254 -0.0415 0.0415 0.042 0.0786 0.0313 0.0674 0.0356 -0.0176 -0.0176 -0.0244 -0.0601 -0.1846">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9941">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.1724 -0.0874 -0.0693 -0.0381 0.0142 0.0313 0.0176 0.0972 -0.002 -0.0024 0.0234 -0.0444 -0.041 0.0093 -0.0483 0.0161">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9937">
        <HistogramWeakHypothesis predictionValues="-0.189 -0.0498 -0.0186 0.0049 0.0039 -0.001 -0.0366 -0.0371 0.0737 -0.0547 -0.001 0.0356 0.0557 0.0278 0.0112 -0.0444 -0.1108">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9941">
        <HistogramWeakHypothesis predictionValues="0.1431 0.1621 0.0605 0.0181 -0.0073 -0.0298 -0.002 -0.0063 -0.0801 -0.0264 0.0308 -0.0093 0.0342 0.0405 -0.0156 -0.1079 -0.1978">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0015">
        <HistogramWeakHypothesis predictionValues="0.2144 -0.0132 -0.0718 -0.0176 -0.0811 -0.0391 0.0278 -0.0083 -0.0522 0 -0.0078 0.0337 -0.0044 0.0034 -0.0591 0.0298 0.1646">
            <LRDFeature positionX="20" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9736">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.1001 -0.0498 -0.0464 -0.0527 -0.0225 0.02 0.0405 0.0273 0.0195 0.0254 0.0234 0.0317 0.041 0.0244 0.0107 -0.1147">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9878">
        <HistogramWeakHypothesis predictionValues="0.0713 -0.0288 -0.0327 -0.0264 0.0269 -0.0273 -0.0186 0.0669 -0.04 0.0557 0.0088 -0.0518 -0.0239 0.0161 -0.0728 -0.0371 -0.0522">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.999">
        <HistogramWeakHypothesis predictionValues="0.2388 0.1431 0.0688 -0.0107 -0.0107 0.0137 0.022 -0.0103 0.0322 -0.0405 -0.0371 -0.0449 -0.0508 -0.0137 -0.0044 0.0562 0.0542">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0005">
        <HistogramWeakHypothesis predictionValues="-0.1396 -0.0767 -0.001 0.0728 0.0049 -0.001 -0.0142 -0.0127 -0.041 0.0225 -0.0034 -0.0161 -0.0063 0.0439 0.168 0.2529 0.2212">
            <LRDFeature positionX="4" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0015">
        <HistogramWeakHypothesis predictionValues="0.0107 0.0708 0.1001 0.0317 0.0049 0.0068 -0.0171 -0.0215 -0.0352 0.0132 -0.0532 -0.0693 -0.0078 -0.002 0.0171 0.082 0.0439">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0039">
        <HistogramWeakHypothesis predictionValues="-0.1489 -0.0244 -0.0283 -0.0127 -0.0059 0.0122 0.001 0.0645 -0.0542 0.0845 -0.0181 0.0083 -0.0132 -0.02 -0.0547 0.0161 0.0029">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0117">
        <HistogramWeakHypothesis predictionValues="0.3496 0.0166 -0.0205 -0.0103 -0.0034 0.0493 -0.0308 0.0005 -0.0327 0.0073 -0.0396 0.0151 0.0283 0.019 -0.0278 0.0156 -0.0083">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0127">
        <HistogramWeakHypothesis predictionValues="-0.1743 -0.0811 -0.0815 -0.0386 -0.0557 -0.0098 0.0122 -0.0049 -0.021 0.0635 0.0244 -0.0264 -0.0034 -0.0767 -0.1084 -0.208 -0.1943">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0161">
        <HistogramWeakHypothesis predictionValues="0.1387 0.146 0.1362 0.0493 -0.0127 -0.0181 -0.0298 0.0269 0.0088 0.02 0.0269 -0.0049 -0.0342 -0.0342 -0.0166 0.0313 -0.0278">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0171">
        <HistogramWeakHypothesis predictionValues="0.0728 0.084 0.0762 0.0601 0.0366 -0.0127 -0.0361 -0.0396 0.001 -0.0376 -0.0049 -0.0044 0.0288 0.0835 0.0737 0.0459 -0.1099">
            <LRDFeature positionX="8" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0161">
        <HistogramWeakHypothesis predictionValues="-0.1147 -0.0112 -0.0093 0.0093 0.0444 0.019 -0.0234 0.021 -0.0718 0.0044 -0.0576 -0.0122 -0.0029 0.0947 0.0469 0.1377 -0.0542">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0171">
        <HistogramWeakHypothesis predictionValues="0.0664 0.0576 0.0918 0.0239 -0.0464 -0.0005 -0.0054 0.0044 -0.0859 0.0107 -0.02 0.0337 -0.0127 0.0728 0.0479 -0.0249 -0.1104">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0093">
        <HistogramWeakHypothesis predictionValues="-0.1826 -0.0908 -0.0508 -0.042 -0.0005 -0.0186 0.0283 0.0513 0.0352 0.0063 0.0518 0.0137 0.0371 -0.021 0.0039 -0.0381 -0.0996">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0215">
        <HistogramWeakHypothesis predictionValues="0.1958 0.1885 0.0791 0.0483 0.0278 -0.0044 -0.0288 -0.041 -0.041 -0.0029 0.0068 0.0005 0.0239 0.1025 0.0591 0.1694 0.1616">
            <LRDFeature positionX="6" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.022">
        <HistogramWeakHypothesis predictionValues="-0.0742 -0.0444 -0.1045 -0.0625 -0.0283 -0.0352 -0.0044 0.0371 -0.0371 0.0493 0.0313 -0.0083 0.0195 -0.0591 0.0044 -0.0933 -0.1494">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0371">
        <HistogramWeakHypothesis predictionValues="-0.1201 0.0127 -0.0537 0.0718 0.0493 0.0317 0.0547 -0.0239 -0.041 0.0225 -0.022 -0.0693 -0.0498 0.0176 0.062 0.1123 0.3481">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0391">
        <HistogramWeakHypothesis predictionValues="0.2607 0.1411 0.106 0.082 0.0308 -0.001 0.0508 -0.0503 -0.0117 -0.0234 -0.0049 -0.0327 0.0137 0.0269 0.0581 0.106 0.0015">
            <LRDFeature positionX="14" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0308">
        <HistogramWeakHypothesis predictionValues="0.0205 0.021 -0.0029 0.0659 0.0034 -0.064 -0.0361 -0.082 0.0059 -0.0234 0.0122 0.0059 0.0005 0.0449 -0.0215 -0.0225 0.0859">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0298">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.0718 -0.0469 -0.0625 -0.042 -0.0127 -0.0088 0.0435 0.0298 0.0195 -0.0098 -0.002 0.0327 0.0352 -0.0581 -0.1367 -0.1133">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0322">
        <HistogramWeakHypothesis predictionValues="0.2505 0.1074 0.0947 0.0259 -0.019 -0.0122 -0.0186 0.0098 -0.001 -0.0322 -0.0068 -0.0142 -0.0293 -0.021 0.0244 0.0669 0.1709">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0332">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.2188 -0.0825 0.0122 0.0063 -0.0557 -0.0088 -0.0303 -0.0093 -0.0098 0.021 0.0518 0.0146 -0.0332 -0.1069 -0.0459 -0.0225">
            <LRDFeature positionX="6" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0298">
        <HistogramWeakHypothesis predictionValues="-0.0322 0.0083 -0.1187 -0.0205 -0.0386 0.002 0.0361 0.0049 -0.0479 0.0205 -0.0288 -0.0688 -0.084 0.0283 0.0811 0.1323 0.2251">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0376">
        <HistogramWeakHypothesis predictionValues="-0.0928 0.0166 0.0376 -0.0352 -0.0366 -0.042 -0.0308 0.0591 0.0273 0.0493 -0.0181 -0.0386 -0.0449 -0.0371 0.0483 -0.0005 0.0122">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0239">
        <HistogramWeakHypothesis predictionValues="0.0425 -0.0054 -0.0879 -0.0972 -0.0664 -0.082 -0.0405 0.0005 0.043 0.0322 0.0234 -0.0137 -0.021 -0.0981 -0.0122 -0.0596 0.0278">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0327">
        <HistogramWeakHypothesis predictionValues="-0.209 -0.145 -0.1357 -0.0269 0.0137 0.0195 0.0186 0.019 -0.0156 0.0107 0.0146 -0.0166 -0.0444 -0.0186 -0.0186 -0.1338 -0.272">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0322">
        <HistogramWeakHypothesis predictionValues="0.0352 -0.0347 -0.0718 -0.0391 0.0396 -0.0313 0.0127 0.0229 -0.0508 0.0234 -0.0205 -0.0913 -0.0078 0.0293 0.0977 0.2178 0.0913">
            <LRDFeature positionX="6" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0449">
        <HistogramWeakHypothesis predictionValues="-0.1572 -0.2231 -0.1206 0.0239 0.0015 -0.0273 -0.0127 0.0171 0.0078 0.043 0.0059 -0.0449 0.0073 -0.041 -0.1011 -0.2686 -0.0493">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0449">
        <HistogramWeakHypothesis predictionValues="0.0518 -0.0327 -0.0269 0.0283 0.001 -0.0259 0.0039 0.0103 0.0063 -0.0112 0.0425 0.043 -0.0049 -0.1001 -0.2197 -0.27 -0.1299">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0557">
        <HistogramWeakHypothesis predictionValues="-0.145 -0.001 0.002 0.0464 0.0122 -0.0132 0.0059 0.0005 -0.0112 -0.0171 0.0352 0.0161 0.002 0.0039 -0.0259 -0.1426 -0.3164">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0615">
        <HistogramWeakHypothesis predictionValues="0.0068 0.0459 0.0239 -0.0259 -0.0166 0.019 -0.0342 -0.0459 -0.0146 -0.0239 0.002 -0.0107 -0.0337 -0.0166 0.062 0.1431 0.1636">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.062">
        <HistogramWeakHypothesis predictionValues="0.1777 0.001 -0.04 -0.0034 0.0361 0.062 -0.0195 0.0469 0.001 -0.0186 -0.0269 -0.0098 0.0195 -0.0337 -0.1265 -0.0811 -0.124">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0601">
        <HistogramWeakHypothesis predictionValues="-0.1289 -0.1416 -0.1035 0.0313 0.0488 0.0449 0.0283 -0.0176 -0.0532 -0.0171 0.0112 0.0571 0.0317 -0.0552 -0.1362 -0.1904 -0.1001">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0679">
        <HistogramWeakHypothesis predictionValues="-0.0918 0.0894 0.04 -0.0317 -0.0493 0.0444 0.0029 -0.0239 -0.0005 -0.0234 0.0088 0.0068 0.0112 0.0313 0.002 0.0176 0.0894">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0645">
        <HistogramWeakHypothesis predictionValues="0.0762 0.0225 0.0088 0.0654 0.0625 -0.0015 0.0049 0.0122 -0.1094 -0.0264 0.0132 -0.021 -0.0171 0.0039 0.0425 0.1348 0.1792">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0703">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.0806 -0.1313 -0.0342 -0.0366 -0.0073 -0.0156 0.0283 0.0122 0.0776 0.0122 0.0156 -0.0225 -0.0508 -0.0728 -0.0518 -0.0186">
            <LRDFeature positionX="20" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0659">
        <HistogramWeakHypothesis predictionValues="-0.1895 -0.0308 0.0073 -0.0088 -0.0254 -0.0293 -0.019 0.0352 0.0244 0.002 0.0542 0.0098 0.0151 -0.0352 -0.1006 -0.0747 -0.0435">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0659">
        <HistogramWeakHypothesis predictionValues="-0.2881 -0.2139 -0.0044 0.0771 0.041 0.0059 0.0151 -0.0181 -0.0454 0.0151 0.0034 -0.0361 -0.0146 0.0259 -0.0239 -0.0278 -0.0859">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0718">
        <HistogramWeakHypothesis predictionValues="-0.251 -0.0161 0.0562 0.0273 0.0229 -0.0469 0.0063 0.0024 -0.0396 0.0024 0.0088 -0.0171 0.084 0.0273 -0.0864 -0.0498 -0.0698">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0742">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0679 -0.0581 -0.0542 -0.0068 0.0117 0.0469 -0.0166 -0.0444 0.0518 0.0098 -0.0264 -0.0171 -0.0645 0.0752 0.0308 -0.0176">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0762">
        <HistogramWeakHypothesis predictionValues="-0.0103 -0.0723 0.0103 0.0259 0.0449 0.0283 0.0229 -0.0273 0.0493 -0.0693 -0.0063 -0.0376 -0.0562 -0.021 0.0161 0.0532 0.0127">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.085">
        <HistogramWeakHypothesis predictionValues="-0.0723 -0.2256 -0.1812 -0.0664 -0.04 -0.0059 0.0005 0.0205 0.0391 0.0161 0.0249 -0.002 -0.0732 -0.0757 -0.0737 -0.0718 -0.0591">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0796">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.0884 -0.0435 0.0137 0.022 -0.0088 0.0112 0.0376 -0.0708 0.0054 -0.0166 -0.0562 -0.0522 -0.021 0.0317 0.2559 0.2515">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0894">
        <HistogramWeakHypothesis predictionValues="0.165 0.0146 -0.0137 -0.0371 -0.0215 -0.0298 0.0098 0.0059 -0.0503 0.0142 0.0068 0.0078 -0.0195 -0.0103 0.0542 0.1455 -0.041">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0908">
        <HistogramWeakHypothesis predictionValues="0.1084 0.1338 0.0679 0.0854 0.0229 0.0391 0.0342 -0.0298 -0.0005 -0.0195 -0.0068 -0.0576 0.0264 0.0308 0.0518 0.1611 0.1523">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0732">
        <HistogramWeakHypothesis predictionValues="-0.0137 -0.0176 -0.0176 0.0088 -0.0259 -0.0742 -0.02 0.041 -0.0591 0.0059 0.0391 0.0054 0.0317 -0.0049 -0.0381 -0.125 -0.1899">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0879">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0029 0.0967 0.1025 0.0332 0.0322 -0.021 -0.0332 -0.0103 -0.0415 -0.0137 0.0352 0.0718 0.0762 0.0386 0.0391 -0.0996">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0869">
        <HistogramWeakHypothesis predictionValues="-0.0991 -0.1406 -0.0288 0.041 -0.0288 0.0366 0.0186 0.041 -0.0186 0.0029 -0.0479 -0.0337 -0.0381 0.0283 0.042 0.0234 -0.0093">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0894">
        <HistogramWeakHypothesis predictionValues="-0.0098 -0.0078 0.001 0.0757 0.0557 -0.0166 -0.0176 -0.0498 0.0249 -0.0107 0.0215 -0.0391 -0.0229 0.0645 0.1143 -0.0054 -0.1563">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0991">
        <HistogramWeakHypothesis predictionValues="-0.0142 0.1563 0.1123 0.0859 0.0308 0.0371 0.0151 -0.0215 -0.0005 -0.0405 -0.0137 0.0303 0.0693 0.0527 0.0986 0.0298 -0.0229">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0947">
        <HistogramWeakHypothesis predictionValues="-0.0264 0.0298 -0.0244 -0.0664 -0.0381 0.0112 -0.0059 0.0132 0.0049 -0.0347 0.0459 0.0347 0.0308 0.0308 0.0552 -0.0542 -0.1743">
            <LRDFeature positionX="16" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0889">
        <HistogramWeakHypothesis predictionValues="-0.0479 -0.1147 -0.0342 0.0029 0.0029 0.0693 0.0029 -0.0283 -0.0322 -0.0244 0.0107 0.0381 0.0083 0.0181 -0.0337 -0.1182 -0.168">
            <LRDFeature positionX="16" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.104">
        <HistogramWeakHypothesis predictionValues="-0.1792 -0.167 -0.0859 -0.0186 0.0283 0.0293 0.0039 0.0317 0.0044 0.0112 -0.0054 -0.0273 -0.0044 -0.0044 0.0059 -0.0112 0.0581">
            <LRDFeature positionX="12" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1133">
        <HistogramWeakHypothesis predictionValues="-0.2007 -0.0303 0.0322 0.0103 -0.0229 -0.0078 -0.0054 0.0132 -0.019 0.0225 -0.0044 -0.0195 0.0063 0.0278 0.0786 0.124 -0.0459">
            <LRDFeature positionX="4" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1162">
        <HistogramWeakHypothesis predictionValues="0.2041 0.1123 -0.0078 0.0278 0.0459 0.0063 -0.0107 0.0029 -0.0771 -0.0103 -0.0645 0.0259 -0.001 -0.0181 -0.0034 -0.0063 0.0557">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1118">
        <HistogramWeakHypothesis predictionValues="-0.0054 -0.0425 -0.1377 -0.0947 -0.084 -0.0811 -0.0342 -0.0049 0.0488 0.021 0.0278 -0.0103 -0.0654 -0.0098 -0.042 0.0186 0.1064">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1069">
        <HistogramWeakHypothesis predictionValues="0.021 0.0596 0.0186 0.022 0.0376 0.0024 -0.0542 0.0161 -0.0674 0.0225 -0.0229 0.0181 0.0288 0 -0.0459 0.0239 0.1001">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1172">
        <HistogramWeakHypothesis predictionValues="-0.0376 0.001 -0.04 -0.0679 -0.0044 0.0054 0.0049 0.001 -0.0332 0.085 -0.0059 0.022 -0.0083 -0.0381 -0.0317 -0.0811 -0.062">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1172">
        <HistogramWeakHypothesis predictionValues="0.105 -0.0229 -0.042 -0.0132 0.0083 0.0645 -0.0249 0.0195 -0.0313 0.02 0.0063 0.0327 0.022 -0.019 -0.1299 -0.1675 -0.1128">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.104">
        <HistogramWeakHypothesis predictionValues="0.0088 0.1172 -0.0845 -0.0161 -0.062 -0.0776 -0.0239 0.0435 -0.0161 0.0273 0.0078 -0.0518 -0.0386 -0.0825 -0.0254 0.042 -0.1074">
            <LRDFeature positionX="20" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1084">
        <HistogramWeakHypothesis predictionValues="-0.0703 -0.0107 -0.0103 0.0161 -0.0107 -0.0054 0.0322 0.0479 0.002 0.0317 0.022 0.0137 0.0303 0.0293 0.0063 -0.042 -0.1372">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1265">
        <HistogramWeakHypothesis predictionValues="0.1475 0.1748 0.0479 -0.0479 0.0029 0.0073 0.0205 -0.0356 -0.0122 -0.0317 -0.042 -0.0161 -0.0283 0.0361 0.0557 0.0313 0.1074">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.126">
        <HistogramWeakHypothesis predictionValues="0.1152 0.0239 0.0728 0.0107 -0.0591 -0.0132 -0.0034 0.0449 -0.0156 0.022 0.0288 -0.0459 -0.0171 -0.0122 0.0498 -0.0186 0.1353">
            <LRDFeature positionX="2" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1357">
        <HistogramWeakHypothesis predictionValues="-0.2563 -0.124 -0.0889 -0.0156 0.0078 0.0479 0.0054 -0.0049 0.0264 -0.0127 0.0044 0.0132 0.0332 0.0146 -0.0601 -0.1343 -0.2607">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1372">
        <HistogramWeakHypothesis predictionValues="0.0791 0.1196 0.1543 0.1128 0.0249 0.0029 -0.0278 0.0054 -0.0249 -0.0098 -0.0151 -0.0444 -0.0513 -0.0044 0.0049 0.0308 0.0898">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.125">
        <HistogramWeakHypothesis predictionValues="-0.0601 -0.0454 -0.0317 0.0347 0.0371 0.0327 -0.0254 -0.0615 0.0112 -0.0396 0.0005 0.0518 0.0703 0.0254 -0.0894 -0.1353 -0.0176">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1299">
        <HistogramWeakHypothesis predictionValues="0.0757 0.1626 -0.0205 0.019 0.0107 -0.0234 -0.0146 0.0356 -0.0005 0.0049 -0.0337 -0.063 -0.1167 -0.0742 -0.0249 0.0151 0.0747">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1318">
        <HistogramWeakHypothesis predictionValues="0.0894 -0.0474 -0.0503 -0.0117 -0.0029 0.0322 -0.0391 0.0415 -0.0049 0.0371 -0.0288 -0.0132 0.0039 0.0435 0.0229 0.0161 -0.0977">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1265">
        <HistogramWeakHypothesis predictionValues="-0.0342 -0.1802 -0.0381 -0.1021 -0.0776 0.0127 0.0171 0.0464 -0.0444 0.0337 0.021 -0.0132 -0.0073 0.0024 -0.0664 -0.0229 -0.1572">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1357">
        <HistogramWeakHypothesis predictionValues="-0.0391 -0.0054 -0.0132 -0.0967 -0.0708 -0.0288 -0.0278 -0.0063 -0.0381 0 -0.0225 -0.0073 0.0195 0.0562 0.0059 0.0317 0.0718">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1499">
        <HistogramWeakHypothesis predictionValues="0.0444 -0.0674 -0.0049 0.0073 0.0571 -0.0205 -0.0171 -0.0254 -0.0854 -0.0024 -0.0024 0.0049 -0.0137 0.0029 0.0454 0.0605 0.064">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1421">
        <HistogramWeakHypothesis predictionValues="0.0342 0.0708 0.0371 -0.0117 -0.0308 -0.0459 0.0386 -0.0151 0.1367 -0.0479 0.021 0.0181 0.0327 0.04 0.1182 0.0742 0.0356">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1528">
        <HistogramWeakHypothesis predictionValues="-0.0884 0.2021 0.1743 0.0898 0.0405 0.0249 -0.0288 -0.0156 0.0703 -0.0073 -0.021 0.0215 0.0913 0.0928 -0.0264 -0.0728 -0.0532">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1533">
        <HistogramWeakHypothesis predictionValues="-0.1167 -0.1304 0.0234 0.0415 0.061 0.0005 0.0176 0.002 -0.0688 -0.02 -0.0034 -0.04 -0.0205 -0.0107 0.0659 0.1133 0.1392">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1533">
        <HistogramWeakHypothesis predictionValues="-0.231 -0.1328 -0.02 0.0249 0.0205 0.0122 0.02 0.0298 0.0293 -0.0117 -0.0059 -0.0234 -0.0723 -0.0303 -0.0088 0.0654 0.1411">
            <LRDFeature positionX="14" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1587">
        <HistogramWeakHypothesis predictionValues="0.1382 0.0488 -0.0034 -0.0337 -0.0327 -0.041 -0.021 -0.0151 -0.0244 -0.0137 0.0063 0.0093 0.0161 0.0205 0.0415 0.0552 0.1201">
            <LRDFeature positionX="14" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1538">
        <HistogramWeakHypothesis predictionValues="0.1289 0.1611 0.062 0.0957 0.0352 -0.0483 0 -0.0098 -0.0317 -0.0347 -0.0122 -0.0283 0.0313 0.0635 0.0835 0.0654 -0.0117">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1494">
        <HistogramWeakHypothesis predictionValues="-0.1226 -0.1577 -0.0801 -0.0752 0.0107 0.0171 0.0195 0.0103 0.0708 -0.0034 -0.0156 0.0151 0.0381 -0.0371 0.0142 -0.0835 -0.0957">
            <LRDFeature positionX="6" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1455">
        <HistogramWeakHypothesis predictionValues="-0.1191 0.0068 0.0098 0.0508 0.0615 -0.0156 -0.0508 0.0166 -0.0122 0.0215 -0.0083 0.0171 -0.0386 0.002 0.0054 0.0405 0.084">
            <LRDFeature positionX="16" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1416">
        <HistogramWeakHypothesis predictionValues="-0.2256 -0.1274 -0.0806 -0.0093 -0.0464 0.0078 0.0337 0.0151 0.0454 0.002 0.0127 0.0264 -0.0444 -0.0479 -0.1255 -0.0298 0.0464">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.147">
        <HistogramWeakHypothesis predictionValues="-0.1992 -0.1328 -0.0005 0.0415 -0.0137 0.0586 0.0098 -0.0029 0.0054 -0.0093 -0.0186 0.0303 -0.0122 -0.0542 -0.0117 -0.0972 -0.1611">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1592">
        <HistogramWeakHypothesis predictionValues="0.0786 0.0918 0.0024 0.0107 0.0264 -0.021 -0.0259 -0.0493 -0.0679 -0.0234 -0.0459 0.0161 0.0088 -0.0171 -0.0078 0.0308 0.0728">
            <LRDFeature positionX="14" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1538">
        <HistogramWeakHypothesis predictionValues="0.0229 0.04 0.043 -0.02 -0.0298 0.0308 0.0083 0.0205 -0.0815 -0.0464 -0.0308 0.0171 0.0278 0.0474 0.0234 -0.0293 -0.1875">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1641">
        <HistogramWeakHypothesis predictionValues="-0.0161 -0.042 -0.0269 -0.001 0.0508 -0.0068 0.0503 -0.0591 0.1592 -0.0352 -0.0239 -0.0205 0.0308 -0.0098 0.043 0.0137 -0.0239">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.168">
        <HistogramWeakHypothesis predictionValues="-0.1367 -0.1978 -0.1011 -0.0259 -0.0215 -0.0132 0.0137 0.0166 -0.0215 0.0332 0.021 -0.0063 -0.084 -0.0693 -0.1069 -0.1982 -0.0107">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1768">
        <HistogramWeakHypothesis predictionValues="-0.0474 0.0127 -0.0498 -0.0845 -0.0347 -0.0693 0.0107 0.0005 -0.0024 0.0283 0.021 0.0259 -0.0215 -0.0283 -0.0347 -0.1787 -0.2974">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1694">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.1304 -0.0522 0.0005 -0.0063 0.0464 0.0098 -0.041 0.0449 -0.0034 0.0264 0.0332 -0.0122 -0.0024 0.0073 0.0137 0.0034">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1763">
        <HistogramWeakHypothesis predictionValues="0.0068 -0.0229 -0.0073 -0.0024 -0.0205 0.0513 0.0293 0.0142 0.0117 -0.0195 0.0054 0.0562 -0.0171 -0.043 -0.0249 -0.0352 0.1201">
            <LRDFeature positionX="8" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1689">
        <HistogramWeakHypothesis predictionValues="0.0298 -0.0947 -0.103 -0.0371 -0.0024 0.0146 0.0537 0.0459 0.0474 0.0137 -0.0093 -0.0522 -0.0029 0.0249 -0.0215 0.0205 0.0674">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1797">
        <HistogramWeakHypothesis predictionValues="-0.1763 -0.228 -0.0654 -0.0356 -0.0308 -0.0254 -0.0693 0.019 0.0415 0.0356 0.0083 0.0205 0.0127 -0.0396 -0.0664 -0.0444 0.2065">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1909">
        <HistogramWeakHypothesis predictionValues="-0.1074 -0.1353 -0.1138 -0.0571 0.0015 0.0176 0.0034 0.0444 -0.0161 0.0293 0.0107 0.0195 -0.0176 -0.0459 -0.0713 -0.0942 -0.1543">
            <LRDFeature positionX="6" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1987">
        <HistogramWeakHypothesis predictionValues="-0.1274 -0.1455 -0.04 -0.0171 0.0854 0.0435 -0.0137 -0.0015 -0.0503 -0.0283 0.0059 -0.0308 0.0249 0.0195 0.1108 0.189 0.0405">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2056">
        <HistogramWeakHypothesis predictionValues="0.0151 0.0352 0.0483 -0.0386 -0.0161 -0.0024 0.0112 0.0142 -0.0449 0.0068 -0.0054 0.0386 -0.0215 0.0059 0.0146 -0.1514 -0.2783">
            <LRDFeature positionX="0" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1904">
        <HistogramWeakHypothesis predictionValues="-0.1489 -0.0454 -0.063 0.022 0.02 0.0308 -0.0146 0.0146 -0.0283 0.0278 -0.0093 0.0347 0.0601 -0.0327 -0.0488 -0.0757 0.0054">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1978">
        <HistogramWeakHypothesis predictionValues="0.0142 -0.0186 -0.0342 -0.0166 0.002 -0.0234 0.0269 -0.001 -0.0615 0.0361 -0.0337 -0.0586 -0.0522 0.0176 0.1094 0.1279 0.3276">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1958">
        <HistogramWeakHypothesis predictionValues="0.1587 0.0376 0.0967 -0.0122 -0.0864 -0.0103 0.0469 -0.0083 -0.0405 -0.0293 0.0044 0.0244 0.0259 0.02 -0.0107 0.083 0.0781">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1963">
        <HistogramWeakHypothesis predictionValues="0.0718 -0.0068 0.0835 0.0469 -0.0347 -0.0098 0.0146 -0.0068 -0.0273 -0.0186 -0.0298 0.0015 -0.0483 0.0156 0.042 0.0894 0.2256">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1968">
        <HistogramWeakHypothesis predictionValues="0.1045 0.0869 0.0767 0.0195 -0.0151 -0.0571 0.0186 -0.0195 -0.1079 -0.001 0.0483 0.021 0.0015 0.0513 -0.0259 -0.0649 -0.0679">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1982">
        <HistogramWeakHypothesis predictionValues="0.0869 0.0474 0.0254 -0.019 -0.0151 0.0024 -0.0303 0.021 0.0566 0.0088 -0.0244 -0.061 -0.0039 0.0273 0.1191 0.1851 0.1958">
            <LRDFeature positionX="22" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1958">
        <HistogramWeakHypothesis predictionValues="0.0132 0.0332 0.0127 -0.0117 0.0059 0.0049 0.0161 -0.0542 0.2056 0.0015 0.0347 -0.0073 -0.0122 -0.0459 -0.0308 -0.0171 0.0552">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1953">
        <HistogramWeakHypothesis predictionValues="0.2554 0.0669 -0.0146 -0.0576 -0.0264 -0.0439 0.0254 0.0029 0.0093 0.0317 0.0156 0.0103 -0.0063 -0.0371 -0.0093 0 -0.0869">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2056">
        <HistogramWeakHypothesis predictionValues="0.1738 0.0562 -0.0527 -0.0386 -0.0342 -0.0054 0.0029 -0.0117 0.0103 -0.0195 -0.0054 0.04 0.0088 -0.0044 0.0161 0.0059 0.0029">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1909">
        <HistogramWeakHypothesis predictionValues="0.019 0.0781 0.0078 0.0244 -0.0415 -0.0234 -0.0493 -0.0332 0.0171 -0.0151 0.0156 0 0.0498 0.0269 0.0342 0.0049 -0.0854">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1987">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.0566 -0.1118 -0.0566 -0.0322 -0.0156 0.0454 0.0186 -0.0103 0.0122 0.042 -0.0522 -0.0771 -0.0757 -0.0444 -0.0527 0.0684">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1958">
        <HistogramWeakHypothesis predictionValues="0.0664 -0.0576 -0.0166 -0.0171 -0.0269 0.0532 -0.0381 0.0405 -0.0029 0.1016 -0.0327 0.0557 -0.0088 -0.0337 -0.0044 0.0132 0.0239">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2065">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.0303 -0.0781 -0.124 -0.0942 -0.0654 -0.0059 0.0239 0.0474 0.022 0.0161 -0.0059 0.0054 -0.0396 -0.0864 -0.1362 -0.2285">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.209">
        <HistogramWeakHypothesis predictionValues="-0.1074 -0.0913 -0.1421 -0.0098 -0.0327 -0.0146 -0.0264 0.0269 -0.0576 0.0244 0.0474 0.0083 -0.0015 -0.0386 -0.0093 -0.0273 -0.0044">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2188">
        <HistogramWeakHypothesis predictionValues="0.0112 0.0063 0.02 0.125 0.0571 0.0098 0.0059 -0.0337 -0.085 -0.0156 0.0107 -0.0117 0.0137 0.0327 0.021 0.0503 -0.0908">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2188">
        <HistogramWeakHypothesis predictionValues="-0.0171 -0.0244 -0.0557 0.0254 0.0479 0.0029 -0.0332 0.0444 -0.0454 -0.0039 -0.0083 -0.0366 -0.0078 0.0098 0.0542 0.0635 0.0122">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2163">
        <HistogramWeakHypothesis predictionValues="0.0024 0.0938 0.0938 0.0137 -0.0854 0.022 0.0166 0.0103 -0.0601 0.0093 0.0078 -0.0044 -0.0161 -0.002 0.0083 -0.0649 0.0356">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2212">
        <HistogramWeakHypothesis predictionValues="-0.0781 0.0107 -0.0386 -0.0698 -0.0967 -0.0454 -0.0347 0.002 0.0205 -0.0029 0.0522 0.0342 0.0029 -0.0112 -0.0566 -0.0298 -0.1152">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2266">
        <HistogramWeakHypothesis predictionValues="0.0947 0.0513 0.0874 0.0137 -0.0659 0.0283 0.0039 0.0103 0.0054 -0.0034 -0.0073 -0.04 0.0088 -0.0073 0.0518 -0.0342 0.0049">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.231">
        <HistogramWeakHypothesis predictionValues="0.0435 -0.0444 -0.0137 -0.0342 0.0068 0.0151 0.0015 -0.0063 0.1113 -0.0063 -0.0151 -0.0283 -0.0469 0.0059 0.0967 0.0933 0.2134">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2109">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0049 -0.0469 -0.0244 0.0254 -0.0518 0.0186 -0.0493 -0.0039 -0.0171 0.0601 0.0117 0.0005 -0.0542 0.0713 -0.0405 -0.0356">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2285">
        <HistogramWeakHypothesis predictionValues="-0.145 0.0044 0.0273 0.0107 -0.0015 -0.0166 -0.021 0.0635 0.0718 -0.0024 -0.0254 -0.0293 -0.0083 0.0044 -0.0146 0.0005 0.0996">
            <LRDFeature positionX="10" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.23">
        <HistogramWeakHypothesis predictionValues="-0.1738 -0.0391 -0.0874 -0.0591 0.0059 0.0151 0.0293 -0.0146 0.019 0.001 0.0054 0.0132 0.0386 -0.0674 -0.1548 -0.2544 -0.085">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2148">
        <HistogramWeakHypothesis predictionValues="-0.0503 -0.002 -0.0112 0.0278 0.0073 0.0005 0.0117 0.0674 0.0522 0.0166 0.02 0.02 0.0142 -0.0234 0.001 -0.021 -0.1362">
            <LRDFeature positionX="10" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2339">
        <HistogramWeakHypothesis predictionValues="-0.0898 0.0742 0.0693 0.0444 0.0112 -0.0107 0.0078 -0.0205 -0.1147 -0.002 -0.0137 -0.0039 0.0205 0.0371 0.0664 0.0264 -0.1636">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2358">
        <HistogramWeakHypothesis predictionValues="0.0825 0.0059 0.1226 0.0908 0.0781 0.0615 -0.0249 0.0029 0.1182 -0.0151 -0.0313 -0.0347 -0.0161 0.0244 0.0278 0.0474 0.0034">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2397">
        <HistogramWeakHypothesis predictionValues="-0.2026 -0.0947 0.0205 0.0889 0.0493 -0.0166 -0.0225 0.0059 0.0972 -0.0249 -0.0161 -0.0098 0.0762 -0.0107 0.0049 -0.0996 -0.0938">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2529">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0605 -0.0078 0.0039 0.019 0.0273 0.0327 0.0562 0.0249 -0.0029 0.0034 0.0273 0.0361 0.0005 -0.0137 -0.0581 -0.0708">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2417">
        <HistogramWeakHypothesis predictionValues="-0.0933 -0.0586 -0.1279 -0.0215 -0.0322 -0.0156 0.0493 0.0132 -0.0522 0.0137 0.021 0.0063 0.0093 -0.0645 -0.1553 -0.168 -0.0049">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2383">
        <HistogramWeakHypothesis predictionValues="0.1597 -0.0293 -0.0166 -0.0298 -0.0146 0.0371 0.0269 -0.0112 0.0498 0.0044 -0.0034 0.0313 -0.022 -0.0596 -0.1138 -0.0493 -0.0522">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2417">
        <HistogramWeakHypothesis predictionValues="0.0889 -0.0229 -0.0493 -0.0112 -0.0215 -0.0264 0.0122 0.0171 0.0313 0.043 0.0044 0.0254 0.0137 -0.1118 -0.0874 -0.0581 -0.0498">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2495">
        <HistogramWeakHypothesis predictionValues="0.0869 -0.0322 -0.0063 0.0552 0.0327 -0.022 -0.022 -0.0059 -0.0654 -0.02 0.0254 -0.0269 -0.0132 0.0474 0.1279 -0.0381 0.0293">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.252">
        <HistogramWeakHypothesis predictionValues="-0.0024 -0.0962 0.0151 -0.0195 -0.0347 -0.0127 0.0132 0.0176 0.0601 0.02 0.0005 0.0112 -0.0059 0.0439 -0.0381 -0.1265 -0.1318">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2559">
        <HistogramWeakHypothesis predictionValues="-0.2397 -0.0591 -0.0894 -0.0688 -0.0381 -0.0269 0.0225 0.001 -0.0034 0.0352 0.0391 0.0171 -0.0215 -0.0146 0.0146 0.0391 -0.0815">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2617">
        <HistogramWeakHypothesis predictionValues="-0.1143 -0.1768 -0.0649 -0.02 -0.0156 0.0503 -0.0039 0.0103 0.0356 -0.0522 -0.0176 0.0005 0.0015 -0.0659 0.0713 -0.0474 0.1255">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2588">
        <HistogramWeakHypothesis predictionValues="-0.0239 -0.064 -0.0908 -0.0332 0.0083 -0.0142 0.0547 0.0269 -0.0283 0.041 0.0005 -0.0063 0.0024 -0.0493 0.0054 -0.0488 -0.0439">
            <LRDFeature positionX="24" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2588">
        <HistogramWeakHypothesis predictionValues="-0.1426 -0.0601 -0.0859 -0.0117 0.0352 0.0186 0.0156 -0.0396 -0.0654 -0.0244 0.0229 0.0278 0.0552 0.0244 0.0518 -0.0386 -0.0454">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2544">
        <HistogramWeakHypothesis predictionValues="-0.1597 -0.2007 -0.1592 0.0088 0.0225 -0.0093 0.002 0.0396 -0.0752 -0.0317 0.0288 -0.0107 -0.0259 0.0142 -0.02 0.0293 0.0332">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2632">
        <HistogramWeakHypothesis predictionValues="-0.1016 -0.0112 0.0234 0.0527 0.0425 0.0645 -0.0073 -0.0396 0.1118 -0.041 -0.0151 0.002 0.0112 0.0508 0.0601 -0.022 0.0332">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2651">
        <HistogramWeakHypothesis predictionValues="-0.1641 -0.1006 -0.0156 -0.0298 0.04 0.0352 -0.0122 -0.0132 0.0562 0.0396 -0.0151 -0.0049 -0.0557 -0.0088 0.0396 0.0459 0.1089">
            <LRDFeature positionX="10" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2646">
        <HistogramWeakHypothesis predictionValues="-0.0894 -0.0791 -0.0278 -0.0708 -0.0474 -0.0103 0.0024 0.0259 -0.001 0.042 0.0342 0.0073 -0.0015 -0.0371 -0.0796 -0.1113 -0.0854">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2637">
        <HistogramWeakHypothesis predictionValues="0.0049 -0.0347 0.1123 0.001 0.0181 0.0146 0.0137 -0.0537 0.0815 -0.0479 -0.0161 0.0225 0.0469 0.0181 0.0513 0.0205 0.0566">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2598">
        <HistogramWeakHypothesis predictionValues="-0.1587 -0.0415 -0.1211 -0.0327 -0.0254 -0.0444 0 0.0063 0.0469 -0.0151 0.0322 0.0049 0.0435 0.0439 -0.0049 -0.0762 -0.0981">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2607">
        <HistogramWeakHypothesis predictionValues="-0.0293 -0.0664 -0.0313 -0.0425 0.0273 0.0176 0.0405 0.0249 0.0005 0.0713 0.0332 0.0015 0.0005 0.0088 -0.0122 -0.0776 0.0361">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.271">
        <HistogramWeakHypothesis predictionValues="0.1216 0.0786 -0.0142 -0.0259 -0.0107 0.0332 -0.0142 0.0371 -0.0537 0.0049 -0.0527 -0.0132 -0.0264 0 0.0322 0.0225 0.1147">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2651">
        <HistogramWeakHypothesis predictionValues="-0.0117 -0.0146 0.063 0.0093 -0.0034 0.0112 -0.0415 0.0098 0.0781 0.0151 -0.0298 -0.0669 -0.0254 0.0249 -0.0376 -0.0234 -0.1147">
            <LRDFeature positionX="24" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2754">
        <HistogramWeakHypothesis predictionValues="0.3477 0.0483 0.1079 0.0259 -0.002 0.019 0.0034 0.0244 0.0386 -0.0513 -0.0195 0.0479 0.0034 -0.0049 -0.0264 -0.0483 -0.0195">
            <LRDFeature positionX="4" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2642">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.0596 -0.105 -0.0112 -0.0508 0.0107 0.0415 0.0308 -0.0596 0.0161 -0.0229 -0.0146 -0.0698 -0.0469 -0.0059 -0.0835 -0.0884">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2808">
        <HistogramWeakHypothesis predictionValues="0.0874 -0.0522 -0.0723 -0.0093 0.0098 -0.0137 0.0117 -0.0269 -0.019 0.0317 0.0425 0.0005 -0.0415 -0.0967 -0.1782 -0.1587 -0.1929">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2852">
        <HistogramWeakHypothesis predictionValues="-0.0532 0.062 0.022 -0.0122 -0.0342 -0.0317 -0.0469 0.022 0.0537 0.0352 -0.0176 -0.0508 -0.0288 0.0552 -0.0522 0.0356 -0.0527">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.291">
        <HistogramWeakHypothesis predictionValues="0.0078 0.0962 0.0454 0.1216 0.0024 -0.0088 -0.019 -0.0171 -0.021 0.0044 0.0293 0.0034 0.0059 -0.0449 -0.124 -0.125 -0.312">
            <LRDFeature positionX="14" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3052">
        <HistogramWeakHypothesis predictionValues="-0.0132 0.0024 -0.022 -0.0137 0.019 0.0259 0.0103 -0.001 -0.0566 0.0103 -0.0039 0.0195 -0.0156 -0.002 -0.0615 -0.1582 -0.3955">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.292">
        <HistogramWeakHypothesis predictionValues="-0.1743 -0.0674 -0.0737 0.0361 0.0693 0.0562 0.0264 -0.0381 -0.0537 0.0068 0.002 0.0317 0.0151 -0.019 -0.0425 -0.1479 -0.0649">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2998">
        <HistogramWeakHypothesis predictionValues="0.0557 0.1528 0.0815 0.0547 0.0776 0.0449 0.0015 -0.0215 0.0049 -0.0039 -0.0371 -0.04 0.0137 0.0249 0.0811 0.1816 0.0522">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3008">
        <HistogramWeakHypothesis predictionValues="-0.0864 -0.0171 0.0518 -0.0317 -0.043 -0.0396 0.021 0.0625 0.0107 0.0371 -0.0059 0.019 -0.0137 0.0293 -0.0024 -0.0874 -0.1055">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2935">
        <HistogramWeakHypothesis predictionValues="-0.147 -0.105 -0.0142 0.0273 -0.001 0.041 -0.0288 0.0557 -0.0337 0.0083 -0.0181 0.0342 -0.0176 -0.0137 0.0083 0.021 0.0732">
            <LRDFeature positionX="22" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3018">
        <HistogramWeakHypothesis predictionValues="0.064 0.1392 0.0537 -0.0391 0.0029 -0.0171 -0.0415 -0.0303 -0.0239 -0.0005 0.022 -0.0059 -0.0171 -0.0127 0.0313 0.0991 0.0088">
            <LRDFeature positionX="6" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2969">
        <HistogramWeakHypothesis predictionValues="-0.1846 -0.0942 -0.1118 -0.0454 -0.0054 0.0117 0.0332 0.0259 -0.0215 -0.0176 0.0254 -0.0005 -0.041 -0.0283 -0.1187 -0.0459 0.0186">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3081">
        <HistogramWeakHypothesis predictionValues="0.0073 0.0591 0.0503 -0.0063 0.0444 0.02 -0.0142 -0.0049 0.0146 -0.0112 0.0205 -0.0571 -0.0439 -0.0503 0.0405 0 0.0659">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2998">
        <HistogramWeakHypothesis predictionValues="0.0488 -0.0757 -0.0493 0.0566 0.0444 0.0249 -0.0171 -0.0308 -0.0557 -0.0103 -0.043 0.041 0.0425 -0.0073 0.0098 -0.0039 -0.0503">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3076">
        <HistogramWeakHypothesis predictionValues="0.0459 0.0581 0.0874 0.0278 -0.0415 -0.019 -0.0073 0.0098 -0.0371 -0.0283 -0.002 -0.0254 -0.0039 0.0229 0.0659 0.1035 0.1577">
            <LRDFeature positionX="16" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3091">
        <HistogramWeakHypothesis predictionValues="0.1382 -0.0356 -0.0264 -0.0269 -0.0361 -0.0273 -0.0103 0.0332 0.0342 0.0078 0.0112 0.0303 0.0552 0.043 0.1016 -0.0249 -0.0669">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3066">
        <HistogramWeakHypothesis predictionValues="0.0347 0.0493 0.0122 0.0244 -0.0088 -0.0615 -0.0698 -0.0132 0.0083 -0.0269 -0.0151 -0.0337 -0.0039 0.0244 0.0093 0.0464 0.1411">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2969">
        <HistogramWeakHypothesis predictionValues="-0.0015 -0.1196 -0.1128 -0.0386 0.0044 0.0459 0.0015 0.0171 0.0117 0.0195 0.0078 0.0278 -0.0293 -0.0391 -0.0718 -0.0884 0.0063">
            <LRDFeature positionX="6" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3066">
        <HistogramWeakHypothesis predictionValues="0.0718 -0.0093 -0.0659 0.0112 0.0146 0.0566 -0.0098 -0.0264 -0.0908 -0.001 0.0205 0.0205 0.0098 -0.001 -0.0898 -0.0225 -0.1655">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3003">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0698 -0.0474 -0.0415 -0.0083 0.0132 0.0298 0.0562 -0.0293 0.0449 0 0.0166 -0.0386 -0.0063 0.002 0.0024 -0.1323">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.293">
        <HistogramWeakHypothesis predictionValues="-0.1479 -0.1855 -0.0952 -0.0737 0.0039 -0.0015 0.0137 0.0283 0.043 0.0649 0.02 -0.0205 -0.0342 -0.0513 -0.0332 -0.0674 -0.1128">
            <LRDFeature positionX="16" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3018">
        <HistogramWeakHypothesis predictionValues="0 -0.0161 -0.0635 0.0332 0.0078 0.0093 0.0327 0.0088 -0.0981 -0.0415 -0.0107 -0.0171 0.0366 0.0425 0.0698 0.1021 -0.0049">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.311">
        <HistogramWeakHypothesis predictionValues="0.1367 0.0781 0.0449 -0.0054 -0.0391 -0.0161 -0.0356 -0.0029 0.1641 -0.0293 0.0298 0.0205 0.0366 0.0317 0.0327 -0.0693 -0.0396">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3208">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.0889 -0.0366 0.0234 0.0513 0.0547 0.0313 -0.001 0.0483 0.0171 0.0361 0.0298 -0.0181 -0.0352 -0.0015 0.0137 -0.0562">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3169">
        <HistogramWeakHypothesis predictionValues="-0.0996 -0.2246 -0.1489 -0.0405 -0.0005 0.0049 0.022 0.0142 0.0034 0.0244 0.0083 -0.0342 -0.0518 -0.0693 -0.1094 -0.1494 -0.0352">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3271">
        <HistogramWeakHypothesis predictionValues="-0.1104 -0.0615 -0.0498 0.0254 0.0425 -0.0049 0.0137 -0.0049 -0.0054 0.0161 0.0068 0.043 0.0283 0.0425 -0.0098 -0.0181 -0.1621">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3257">
        <HistogramWeakHypothesis predictionValues="-0.0537 -0.0493 -0.0405 -0.0347 -0.0337 0.0254 0.0063 0.0356 -0.0659 -0.021 -0.0176 0.0186 0.0005 0.0347 0.0947 0.0093 -0.0205">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3164">
        <HistogramWeakHypothesis predictionValues="-0.0615 -0.0024 0.0513 0.04 0.0254 -0.0034 0.0088 0.0161 -0.0244 -0.0425 -0.0713 -0.0542 -0.0327 -0.0195 0.0181 0.0508 0">
            <LRDFeature positionX="2" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3315">
        <HistogramWeakHypothesis predictionValues="-0.0723 -0.0347 0.001 0.041 -0.0288 -0.0103 0.0454 -0.0156 0.1538 0.0181 0.0488 0.0278 -0.021 -0.0249 -0.0356 -0.0137 -0.0415">
            <LRDFeature positionX="4" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3101">
        <HistogramWeakHypothesis predictionValues="-0.0522 0.0796 0.0342 0.0532 0.0645 0.0181 -0.001 0.0176 0.0142 -0.0605 -0.0659 -0.0728 -0.0356 -0.019 0.0186 0.0557 0.021">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3306">
        <HistogramWeakHypothesis predictionValues="0.0269 0.0142 0.0132 0.0278 -0.0098 -0.0781 -0.0142 -0.0142 -0.0249 0.0078 -0.0356 0.0283 0.0947 0.0605 0.021 -0.0435 -0.0537">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3184">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0674 0.0083 -0.0142 -0.0151 0.0552 0.0435 0.0298 0.0337 0.0205 0.0474 0.0576 0.022 -0.0322 -0.0083 -0.0493 -0.0347">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3296">
        <HistogramWeakHypothesis predictionValues="-0.1509 -0.0225 0.0054 0.0322 0.0127 0.0107 0.0239 -0.0229 0.0034 -0.0601 -0.0146 0.0244 0.0449 0.0474 0.0254 -0.0156 -0.0371">
            <LRDFeature positionX="20" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3345">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.0996 0.0264 0.0088 0.0552 0.0376 0.022 -0.0244 -0.062 -0.0234 0.0171 -0.0024 0.0474 0.0337 -0.0454 -0.1387 -0.2231">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3335">
        <HistogramWeakHypothesis predictionValues="-0.1729 -0.2368 -0.1099 -0.0127 -0.0024 0.0142 -0.0186 0.021 0.0444 0.0098 -0.0049 0.0151 0.0181 0.02 0.0107 -0.1055 -0.0044">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3311">
        <HistogramWeakHypothesis predictionValues="0.0366 -0.0083 -0.0967 -0.0122 0.043 0.0825 0.0029 -0.0078 -0.0415 -0.041 -0.0103 0.0322 -0.0547 -0.0532 -0.0522 -0.0684 -0.084">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3286">
        <HistogramWeakHypothesis predictionValues="0.2192 0.1772 0.0195 -0.0327 -0.0322 -0.0327 -0.0186 0.0396 0.104 0.0186 -0.0474 -0.0254 -0.0371 0.0288 0.0518 0.1294 0.0547">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3364">
        <HistogramWeakHypothesis predictionValues="0.335 0.1177 0.0942 0.0327 0.019 0.0059 0.002 -0.0249 -0.0156 -0.0054 -0.0488 -0.0469 -0.0034 -0.0107 0.0337 0.0449 0.0366">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3208">
        <HistogramWeakHypothesis predictionValues="0.04 0.0146 -0.0566 -0.0957 -0.0181 0.0156 0.0356 0.0146 -0.0249 0.0542 0.0234 0.0122 -0.0117 -0.0186 -0.0835 -0.0205 -0.1094">
            <LRDFeature positionX="0" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3174">
        <HistogramWeakHypothesis predictionValues="0.1045 -0.0068 0.0713 0.0361 -0.0034 -0.0059 0.0171 -0.0649 0.0479 -0.0361 0.0151 0.0132 0.0732 0.0776 0.1172 0.104 -0.0161">
            <LRDFeature positionX="18" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3242">
        <HistogramWeakHypothesis predictionValues="-0.041 0 0.021 -0.0366 -0.0439 0.0176 0.0381 0.0176 -0.0234 -0.021 -0.0142 0.0156 -0.0034 0.0322 0.0732 -0.104 -0.127">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3315">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.0195 0.0488 -0.0044 0.0039 0.0239 -0.0278 -0.0664 -0.0532 -0.0635 -0.0405 -0.0098 0.0063 0.0122 0.0435 0.0615 0.1875">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3335">
        <HistogramWeakHypothesis predictionValues="0.1318 0.0542 0.0635 0.0479 -0.0635 -0.043 0.0195 0.02 -0.0811 -0.0073 0.0034 0.0068 0.0269 0.0088 0.0283 -0.0728 -0.2075">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3325">
        <HistogramWeakHypothesis predictionValues="0.1479 0.1152 0.0688 0.0234 -0.0137 -0.0366 -0.0195 -0.0718 -0.064 -0.0474 -0.0186 -0.0361 0.0137 0.022 0.0288 0.0161 0.1094">
            <LRDFeature positionX="4" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3374">
        <HistogramWeakHypothesis predictionValues="-0.041 0.0669 -0.0166 -0.0083 -0.0181 0.0073 -0.0527 -0.0103 0.0371 0.0356 0.0376 0.002 -0.0142 -0.0723 -0.1543 0.0005 0.0967">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3301">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0161 -0.0356 -0.061 -0.0073 0.0073 -0.0137 -0.0391 0.021 0.0063 0.0137 0.0649 0.0532 0.0542 0.0474 -0.043 -0.1372">
            <LRDFeature positionX="16" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3379">
        <HistogramWeakHypothesis predictionValues="-0.0098 0.0776 0.0381 -0.0083 -0.0352 -0.0366 -0.0327 -0.0083 -0.0317 0.0151 -0.0244 -0.0371 0.0024 0.0396 0.0659 0.0718 0.0566">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3433">
        <HistogramWeakHypothesis predictionValues="0.0049 0.0684 0.0908 0.0103 -0.0132 -0.0015 -0.0117 -0.0181 0.1255 -0.022 -0.021 0.0527 0.0537 0.0205 0.1196 0.0596 -0.019">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3086">
        <HistogramWeakHypothesis predictionValues="-0.1055 -0.1519 -0.0894 -0.0313 0 0.0283 0.0581 0.0244 0.019 -0.0034 -0.0537 -0.0718 -0.021 0.0171 0.0229 0.0786 0.106">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3345">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.0933 -0.0664 -0.0342 -0.0518 0.0127 -0.0015 0.0132 0.0786 0.0288 0.0376 -0.0039 -0.0337 -0.0405 -0.0679 -0.1416 -0.1558">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3394">
        <HistogramWeakHypothesis predictionValues="-0.0532 0.127 0.1206 0.0356 0.0376 -0.0205 -0.0303 -0.0112 0.0063 -0.0176 0.0039 -0.0308 0.0215 0.0771 0.1851 0.1792 0.1914">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3369">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.0586 -0.0098 0.0327 0.0239 0.0366 0.0107 -0.0059 0.0098 0.0278 -0.001 0.0107 -0.0151 -0.042 -0.0244 0.0308 -0.0571">
            <LRDFeature positionX="4" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.332">
        <HistogramWeakHypothesis predictionValues="-0.0972 0.1133 0.0806 -0.0112 -0.0942 0.0313 0.0283 0.0195 -0.022 0.0024 -0.0015 -0.0039 -0.0176 -0.0093 0.022 0.001 -0.0503">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3486">
        <HistogramWeakHypothesis predictionValues="0.1265 0.0386 0.0039 0 -0.0024 -0.0298 -0.0322 -0.0415 0.0132 0.0039 -0.0264 -0.0205 -0.0181 0.0508 0.04 0.1279 0.0483">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3389">
        <HistogramWeakHypothesis predictionValues="0.001 0.0107 0.0356 0.0181 -0.02 -0.021 -0.0234 -0.063 0.041 -0.0757 -0.0571 -0.0552 -0.022 0.0273 0.0571 0.0308 0.0337">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3472">
        <HistogramWeakHypothesis predictionValues="-0.0718 -0.0713 -0.1143 -0.1577 -0.1055 -0.0278 -0.0039 0.0146 0.0786 0.0078 0.0195 -0.0073 -0.0127 -0.02 -0.1084 -0.1538 -0.1606">
            <LRDFeature positionX="6" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3564">
        <HistogramWeakHypothesis predictionValues="0.0283 0.1064 0.0776 0.082 0.0444 0.0146 -0.0137 0.0088 0.0483 -0.0288 -0.0029 -0.0054 -0.0068 -0.1064 -0.04 0.1592 0.3711">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3428">
        <HistogramWeakHypothesis predictionValues="-0.0405 -0.0654 -0.0562 -0.0366 -0.0376 -0.0093 0.022 0.0229 0.022 0.0396 0.0791 0.019 0.0249 -0.0674 -0.0352 -0.019 0.0264">
            <LRDFeature positionX="6" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3398">
        <HistogramWeakHypothesis predictionValues="-0.0342 -0.0713 -0.0137 -0.0664 -0.0186 -0.061 0.063 0.0386 -0.0366 0.0093 0.0259 -0.0024 0.0469 -0.0298 0.0571 -0.0337 0.0151">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3398">
        <HistogramWeakHypothesis predictionValues="-0.0371 -0.0225 -0.0933 -0.0513 0.0107 -0.0073 0.0376 0.0132 0.0186 -0.0181 0.0439 -0.0552 -0.0459 -0.0073 -0.0708 -0.0708 0.0845">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3481">
        <HistogramWeakHypothesis predictionValues="0.1509 0.0352 0.0801 0.043 -0.0005 -0.0005 0.0239 0.0166 0.0205 -0.0371 -0.0015 -0.0112 -0.0547 -0.0278 0.0181 0.1606 0.2427">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3394">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.0503 -0.063 -0.022 0.019 0.0239 -0.0215 0.0796 -0.0181 0.0703 -0.0044 0.0503 -0.0039 -0.0474 -0.0479 -0.0156 0.0435">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3491">
        <HistogramWeakHypothesis predictionValues="0.0391 0.0854 -0.0942 -0.0273 -0.0425 -0.0083 0.041 0.0195 -0.0024 -0.0278 0.0244 0.0215 0.0015 0.0386 -0.0469 -0.1714 -0.1616">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3472">
        <HistogramWeakHypothesis predictionValues="-0.1343 -0.0464 -0.1118 -0.0278 -0.0571 0.0146 0.0361 0.0308 -0.0132 0.0132 0.0093 -0.0132 -0.0405 -0.1328 -0.1558 -0.3159 -0.064">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3608">
        <HistogramWeakHypothesis predictionValues="0.0752 0.0718 0.0176 0.0225 0.0181 0.0073 -0.0205 0.019 0.0591 0.0029 0.0044 -0.0283 -0.0659 -0.0269 0.0093 0.1196 0.2148">
            <LRDFeature positionX="12" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3584">
        <HistogramWeakHypothesis predictionValues="-0.0503 -0.106 -0.0913 -0.0503 -0.0049 0.0195 0.0537 0.0317 0.0391 0.0273 0.0137 0.0112 -0.0688 -0.0449 0.0386 -0.0352 -0.1226">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3726">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.064 0.0366 -0.0166 -0.0195 -0.0127 0.0205 -0.0093 -0.0059 -0.001 0.002 0.0278 0.04 -0.0054 -0.0991 -0.1768 -0.3184">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.375">
        <HistogramWeakHypothesis predictionValues="-0.0327 -0.1328 -0.021 -0.041 -0.0303 0.0029 0.042 0.0366 -0.0605 -0.0283 -0.0186 -0.0366 0.021 0.0249 0.0493 0.1567 0.0186">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3872">
        <HistogramWeakHypothesis predictionValues="-0.1582 -0.0649 -0.0112 -0.0171 0.0757 0.0059 -0.0029 -0.0024 -0.0078 -0.0137 -0.0317 -0.0205 0.021 0.0361 0.1289 0.1313 -0.0044">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3838">
        <HistogramWeakHypothesis predictionValues="0.1333 0.0137 -0.0674 -0.0205 0.0044 -0.0352 -0.002 -0.0068 -0.0376 -0.02 -0.0117 0.0244 0.0469 0.0415 -0.0571 -0.0542 -0.0122">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3896">
        <HistogramWeakHypothesis predictionValues="0.1226 -0.0176 0.064 0.0146 0.0391 0.0483 -0.0103 -0.0225 0.0845 -0.021 -0.0356 -0.0166 0 0.0791 0.1235 0.1138 0.1265">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3892">
        <HistogramWeakHypothesis predictionValues="-0.0303 0.0815 0.0898 0.0479 0.0356 0.021 -0.0464 -0.0337 0.1187 -0.0059 -0.0151 0.021 0.0381 0.0801 0.0239 -0.0288 -0.0684">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.395">
        <HistogramWeakHypothesis predictionValues="-0.1382 -0.1948 -0.0586 -0.0264 0.022 -0.0259 -0.0088 -0.0088 -0.0063 0.022 0.0513 -0.0127 -0.022 0.0703 -0.0752 -0.0942 -0.0747">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3916">
        <HistogramWeakHypothesis predictionValues="-0.1851 -0.1099 -0.0234 0.0249 0.0366 0.0454 0.0088 -0.02 -0.061 -0.0239 -0.0024 0.0479 0.0425 -0.0156 0.0098 -0.0723 -0.269">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3926">
        <HistogramWeakHypothesis predictionValues="-0.1797 0.0127 -0.0796 -0.0146 0.0479 0.0024 -0.0215 -0.002 -0.0166 0.0054 0.021 0.0288 0.0845 -0.0303 0.0645 -0.0273 0.0093">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3989">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.04 -0.0913 -0.0068 0.0044 -0.0063 0.0322 0.0054 0.0337 -0.0151 0.0337 -0.0332 0.0366 -0.0073 -0.1519 -0.0605 -0.166">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4106">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.0571 -0.0459 -0.0132 -0.0415 0.0024 -0.0024 0.0034 0.041 0.0352 0.0078 0.0171 -0.0098 -0.0337 -0.1558 -0.1577 -0.3442">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4082">
        <HistogramWeakHypothesis predictionValues="0.0767 -0.0117 -0.0259 0.0229 -0.0005 0.0166 0.0156 0.0352 -0.0078 0.0469 -0.0215 0.0068 -0.0229 -0.0586 -0.0518 0.0103 0.1143">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3882">
        <HistogramWeakHypothesis predictionValues="-0.0747 -0.1763 -0.124 -0.0732 -0.0288 -0.0029 0.0059 0.0337 0.041 0.0308 0.0151 0.0269 -0.0303 0.0122 -0.0107 -0.022 -0.0142">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4067">
        <HistogramWeakHypothesis predictionValues="0.1685 0.2075 0.0796 0.0132 -0.0283 -0.0508 -0.0029 0.0044 -0.0283 0.0059 0.0195 -0.0049 -0.0278 -0.0591 -0.0747 -0.0166 -0.0791">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4067">
        <HistogramWeakHypothesis predictionValues="0.0303 0.0264 0.0625 -0.0063 0 0.0313 -0.0347 -0.0596 0.1753 -0.0176 -0.0425 -0.0044 -0.0215 -0.0088 0.0225 0.0181 -0.0596">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4067">
        <HistogramWeakHypothesis predictionValues="0.0239 0.1709 0.0801 0.0522 -0.0239 -0.0562 -0.0186 0.0015 0.0698 -0.0098 0.0303 0.0376 0.0317 -0.0283 -0.0752 -0.0664 -0.1108">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4063">
        <HistogramWeakHypothesis predictionValues="-0.002 -0.0435 0.0093 0.0435 -0.0581 -0.0791 -0.0093 0.0034 0.0513 0.0449 -0.0137 -0.0254 -0.0356 -0.001 -0.0288 -0.0728 -0.0654">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4136">
        <HistogramWeakHypothesis predictionValues="-0.0181 -0.0288 -0.0078 -0.0532 -0.0044 0.0098 0.0034 -0.0615 -0.0576 -0.0229 0.0322 0.0454 0.0425 0.0601 -0.0127 -0.0381 0.064">
            <LRDFeature positionX="2" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4131">
        <HistogramWeakHypothesis predictionValues="0.0439 0.0815 -0.0137 -0.0073 0.0366 0.0303 0.0034 -0.0308 -0.0083 -0.0117 -0.021 -0.0337 0.0068 0.0415 0.0664 0.2559 0.2158">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.418">
        <HistogramWeakHypothesis predictionValues="0.1401 -0.0352 0.022 0.0078 -0.0112 -0.0176 -0.0005 0.0107 0.0073 -0.0215 0.0029 0.022 0.0308 -0.0132 -0.0249 -0.0547 0.0591">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4082">
        <HistogramWeakHypothesis predictionValues="-0.0396 0.0142 -0.0415 -0.0317 0.0342 0.0703 -0.0151 0.0181 -0.0137 0.0366 -0.0298 0.0391 0.0195 -0.0415 -0.0225 -0.0654 -0.1401">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4077">
        <HistogramWeakHypothesis predictionValues="0.0244 0.0581 0.0728 0.0562 0.0425 -0.0317 -0.0137 0.0322 -0.0605 -0.0278 -0.0059 -0.0215 0.0234 0.0122 0.0952 0.1675 0.0469">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4106">
        <HistogramWeakHypothesis predictionValues="-0.001 -0.1216 -0.0552 -0.0161 -0.0093 0.0264 0.0313 -0.0225 -0.0649 0.0342 0.0298 0.002 -0.0444 -0.0454 -0.0688 -0.1606 -0.1411">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4229">
        <HistogramWeakHypothesis predictionValues="0.0864 0.0146 -0.0684 -0.0645 0.0127 0.022 -0.0249 0.0146 -0.0503 -0.0054 -0.0508 0.02 0.0034 -0.001 0.0103 0.0215 0.1147">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4258">
        <HistogramWeakHypothesis predictionValues="0.1118 -0.0498 0.0273 0.0396 -0.0083 0.0259 0.0034 -0.0513 -0.04 -0.0552 0.0298 -0.0103 -0.0327 -0.0015 0.02 0.0918 0.0562">
            <LRDFeature positionX="22" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.418">
        <HistogramWeakHypothesis predictionValues="-0.0176 -0.062 -0.0249 -0.0078 0.0259 0.0342 0.04 0.0229 0.0073 0.0195 0.0605 0.0562 0.0376 -0.0313 -0.0444 -0.0376 0.0273">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4126">
        <HistogramWeakHypothesis predictionValues="0.0674 -0.0107 0.0161 0.0054 -0.0532 -0.0669 -0.0171 -0.0342 -0.0977 0.0059 0.0273 0.0293 0.0488 0.0425 0.0884 -0.0015 0.1909">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4199">
        <HistogramWeakHypothesis predictionValues="-0.0239 0.0024 -0.0645 -0.0825 -0.021 -0.0156 0.0068 0.0405 0.0361 0.0508 0.0146 0.0146 -0.0166 -0.0527 -0.0981 -0.085 -0.1563">
            <LRDFeature positionX="20" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4253">
        <HistogramWeakHypothesis predictionValues="0.0327 -0.0479 -0.0518 -0.0708 -0.0327 -0.021 -0.0049 0.0752 -0.0215 0.0459 -0.0254 -0.0449 -0.0366 -0.0337 0.0068 0.0317 -0.0962">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4189">
        <HistogramWeakHypothesis predictionValues="0.0122 0.0991 0.0396 -0.0425 -0.019 -0.0215 -0.0273 0.0503 -0.1099 0.0288 -0.0029 0.0278 -0.0029 -0.0366 -0.0088 -0.0098 -0.1089">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4292">
        <HistogramWeakHypothesis predictionValues="-0.1372 -0.0483 -0.0313 0.0366 0.0054 -0.0078 0.0015 0.0371 0.0596 0.0532 0.0132 -0.0425 -0.0825 -0.0352 0.0361 0.0518 -0.0107">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4282">
        <HistogramWeakHypothesis predictionValues="0.1563 0.0435 -0.0122 0.0083 -0.0132 -0.0449 0.0273 -0.0381 0.042 0.0049 0.0029 -0.0352 -0.0332 0.001 0.0146 0.0928 0.1689">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4336">
        <HistogramWeakHypothesis predictionValues="0.022 -0.0347 0.0093 0.0088 0.0151 0.0381 -0.0078 -0.0166 -0.0098 0.0049 -0.0107 0.0293 -0.0146 -0.0127 -0.0337 -0.0142 0.1816">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4404">
        <HistogramWeakHypothesis predictionValues="-0.1548 -0.0352 -0.0435 0.0229 0.0332 -0.0171 0.0176 0.0229 -0.0161 0.0054 0.0083 -0.0474 -0.0186 -0.0195 0.0439 0.1948 0.2461">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4385">
        <HistogramWeakHypothesis predictionValues="0.1245 0.0273 0.0352 0.0308 -0.042 -0.0303 -0.0347 -0.0405 0.0288 -0.0161 -0.0303 -0.0381 -0.0029 0.0176 0.041 0.0146 0.0425">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4341">
        <HistogramWeakHypothesis predictionValues="-0.1362 -0.022 0.0156 0.0166 0.0513 -0.0029 -0.0015 -0.0698 0.0405 -0.0493 -0.0254 -0.0391 0.0078 -0.0015 -0.0049 0.0454 0.0103">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4268">
        <HistogramWeakHypothesis predictionValues="-0.0029 -0.0596 -0.0469 0.0078 0.0103 0.0444 0.0391 0.0244 0.0132 0.0034 0.0122 -0.0195 0.0156 -0.0552 -0.0703 -0.2168 -0.2329">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4409">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.0771 -0.0518 -0.0103 0.0361 0.0288 0.0093 0.0049 -0.043 0.0215 -0.0581 0.0293 0.063 0.0176 -0.0005 -0.0464 -0.0864">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4395">
        <HistogramWeakHypothesis predictionValues="-0.0742 0.0342 0.0757 0.0195 0.0166 -0.0142 -0.0464 -0.0332 -0.041 0.0186 -0.0439 0.0088 0.0244 0.0371 0.0576 0.0195 -0.0513">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4438">
        <HistogramWeakHypothesis predictionValues="-0.0234 -0.0195 -0.0142 -0.0015 -0.0229 -0.0093 0.0181 0.061 0.0742 0.0381 0.0171 -0.0093 -0.04 -0.0376 0.0244 -0.0176 -0.2681">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4482">
        <HistogramWeakHypothesis predictionValues="-0.105 0.0029 0.0352 0.0659 -0.0005 0.0044 -0.0098 -0.0122 -0.0654 0.0005 -0.0171 -0.02 -0.0225 -0.0039 0.0884 0.1138 0.1489">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4556">
        <HistogramWeakHypothesis predictionValues="-0.0405 0.0063 0.0098 -0.0376 -0.0137 0.0059 -0.002 -0.0361 -0.0703 -0.02 -0.0283 0.0073 0.0259 0.043 0.0527 0.0181 -0.0894">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4473">
        <HistogramWeakHypothesis predictionValues="-0.0659 -0.0576 -0.04 0.0059 -0.0547 -0.0317 -0.0186 0.0469 -0.0249 0.0273 -0.021 0.0054 -0.0747 0.0122 -0.1006 0.0645 0.043">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4551">
        <HistogramWeakHypothesis predictionValues="0.3315 0.0127 -0.0132 -0.0552 -0.0581 -0.0474 -0.0073 0.0176 0.062 -0.0093 -0.02 -0.0137 0.0298 0.0415 0.041 0 -0.0146">
            <LRDFeature positionX="12" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.457">
        <HistogramWeakHypothesis predictionValues="0.0225 -0.0278 -0.0029 -0.0078 -0.0122 -0.0474 0.0586 0.0112 -0.0068 0.021 0.0708 -0.0542 0.0332 -0.0259 -0.0181 -0.0786 -0.0317">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.459">
        <HistogramWeakHypothesis predictionValues="0.1035 0.0708 0.0322 0.0776 0.0269 0.0112 0.0181 -0.0088 -0.0776 -0.0425 -0.0215 -0.0083 0.0366 0.0889 0.0073 0.0386 0.0669">
            <LRDFeature positionX="22" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4697">
        <HistogramWeakHypothesis predictionValues="-0.1187 -0.0229 0.0024 -0.0049 -0.0024 0.0464 0.0303 -0.0039 0.0083 -0.0537 -0.0503 -0.0132 0.0093 0.061 0.0073 -0.0078 -0.0483">
            <LRDFeature positionX="22" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4624">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.0732 -0.041 0.021 0.0044 0.0562 -0.0015 -0.02 -0.0537 -0.0176 -0.0117 0.0645 0.0132 0.0146 -0.0977 -0.0972 0.0371">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4502">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.1616 -0.0913 -0.0479 -0.0356 -0.0034 0.0015 0.0347 -0.0078 0.0366 0.001 0.0029 0.0273 0.0303 -0.0576 -0.1226 -0.1753">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4688">
        <HistogramWeakHypothesis predictionValues="-0.0234 -0.1226 -0.1216 -0.02 0.0278 0.0991 0.0327 0.0244 0.0581 0.0151 -0.0332 -0.0151 -0.0146 -0.0283 0.0005 0.0361 0.1304">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.459">
        <HistogramWeakHypothesis predictionValues="0.0908 -0.0254 -0.0039 -0.0586 -0.0327 -0.0396 -0.019 -0.0059 -0.0576 0.04 0.0449 0.0298 0.0166 -0.04 -0.002 -0.0542 -0.0938">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4648">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.1304 -0.0767 -0.0269 -0.0552 -0.0244 0.0078 0.02 0.04 0.0396 0.0073 0.0229 -0.0176 -0.019 -0.062 -0.1113 -0.002">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4502">
        <HistogramWeakHypothesis predictionValues="0.0303 0.0513 0.0562 0.0439 0.064 0.0303 0.0093 -0.0259 -0.0054 -0.0376 -0.041 -0.0552 -0.0547 -0.0005 0.0352 0.0278 0.0522">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4712">
        <HistogramWeakHypothesis predictionValues="-0.2646 -0.0547 -0.0654 0.0234 0.042 -0.0107 0.0161 0.0366 -0.0356 0.0059 -0.0483 -0.0581 -0.0063 0.0083 0.0322 -0.0679 0.1011">
            <LRDFeature positionX="20" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4771">
        <HistogramWeakHypothesis predictionValues="0.0693 -0.0112 -0.0278 -0.0356 -0.0166 0.0645 0.0303 -0.0381 0.1479 -0.0381 0.0303 -0.0161 0.0005 0 -0.0215 -0.0269 0.0288">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4736">
        <HistogramWeakHypothesis predictionValues="0.0947 0.0293 -0.0635 -0.0586 -0.0205 -0.0225 0.0103 -0.0444 -0.0405 -0.0146 -0.0049 0.0088 0.0376 0.0596 -0.0137 0.0049 -0.0054">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4829">
        <HistogramWeakHypothesis predictionValues="0.1226 0.0278 -0.0161 -0.0034 0.0171 -0.0068 -0.0342 -0.02 0.0249 0.0088 -0.0039 0.0059 0.002 0.0381 -0.0454 0.0479 0.2222">
            <LRDFeature positionX="2" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4829">
        <HistogramWeakHypothesis predictionValues="-0.0078 -0.3135 -0.103 -0.0112 0.0103 -0.0293 0.0381 0.0225 -0.0586 -0.0059 0.0293 -0.0142 -0.0068 -0.0469 -0.0239 -0.0371 -0.084">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.481">
        <HistogramWeakHypothesis predictionValues="-0.0181 -0.0171 0.0142 0.0615 0.0225 0.0308 0.0264 0.0288 0.0225 -0.0298 0.0088 -0.0342 -0.0684 0.0083 0.0215 0.1304 0.1802">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4839">
        <HistogramWeakHypothesis predictionValues="-0.0723 -0.0684 0.0122 0.0244 -0.0029 0.0029 0.0054 0.0054 0.0181 0.0088 -0.0098 0.0181 0.0308 -0.0303 -0.1016 -0.2134 -0.1479">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4917">
        <HistogramWeakHypothesis predictionValues="-0.062 -0.0396 -0.0522 -0.0327 -0.0088 0.0151 0 0.0078 -0.0083 0.0225 -0.0151 0.0249 0.0098 0.0264 -0.0073 -0.1387 -0.2124">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5">
        <HistogramWeakHypothesis predictionValues="0.1206 0.0107 -0.0537 -0.0171 0.0142 0.0005 -0.0103 -0.0229 -0.0098 -0.0415 -0.0332 0.0054 0.0146 -0.0229 0.0386 0.0249 0.1167">
            <LRDFeature positionX="24" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4961">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.0264 -0.0601 0.0107 0.0361 0.0015 -0.0098 0.0103 -0.0117 0.0259 0.0547 -0.0381 -0.0874 -0.0952 -0.084 0.0244 0.0264">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4897">
        <HistogramWeakHypothesis predictionValues="-0.0762 0.0024 0.0132 0.0464 0.0444 0.0532 0.0229 0.021 0.0103 0.0107 -0.041 0.0122 -0.0317 -0.0132 0.0103 -0.0249 -0.0459">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4951">
        <HistogramWeakHypothesis predictionValues="0.0405 0.0088 0.0088 -0.0234 -0.0283 -0.0015 0.0142 0.0454 0.0845 -0.0054 0.0229 0.0098 -0.0059 -0.0361 -0.0698 -0.0664 -0.2349">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4927">
        <HistogramWeakHypothesis predictionValues="-0.0386 -0.1475 -0.0879 -0.0557 -0.0474 -0.022 0.0229 0.0273 0.0059 -0.0073 0.0361 0.022 -0.041 -0.1182 -0.1206 -0.0864 -0.1299">
            <LRDFeature positionX="12" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5117">
        <HistogramWeakHypothesis predictionValues="0.082 0.0215 -0.0234 0.0078 0.0107 -0.0063 -0.0244 -0.0283 -0.0435 -0.0093 -0.0308 0.0166 0.1421 0.0615 0.1675 0.2817 0.0908">
            <LRDFeature positionX="14" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5039">
        <HistogramWeakHypothesis predictionValues="-0.0127 -0.0171 -0.0073 0.0088 -0.0454 -0.0649 -0.0078 0.0273 0.0713 0.0757 0.0254 0.0586 -0.0103 -0.0186 -0.022 -0.0049 0.0161">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5005">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0562 -0.0396 0.0103 0.0112 0.02 0.0347 0.021 0.0215 0.0396 0.0352 0.0532 0.0249 0.0156 -0.04 -0.0552 0.0034">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5078">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0356 0.0464 0.0078 -0.0063 -0.0015 0.0464 0.0029 0 0.0034 0.0078 -0.0137 -0.0049 -0.019 0.0444 -0.0415 -0.1309">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4995">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.0815 -0.0586 0.002 0.0015 0.0161 0.0469 0.0381 0.0869 0.0151 -0.0103 -0.0249 -0.041 0.001 -0.0376 -0.0259 0.0161">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5005">
        <HistogramWeakHypothesis predictionValues="0.0142 0.0054 -0.0059 0.0186 -0.0576 -0.0205 0.0605 -0.0083 -0.0269 0.0137 -0.0435 -0.022 -0.0581 -0.0068 0.0542 0.0571 0.0874">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5005">
        <HistogramWeakHypothesis predictionValues="-0.0215 -0.0176 0.0537 0.0337 0.0723 0.021 0.0225 -0.041 0.0757 -0.001 -0.0249 -0.0127 0 0.001 -0.0112 -0.0669 0.0439">
            <LRDFeature positionX="6" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.48">
        <HistogramWeakHypothesis predictionValues="-0.1831 -0.0371 -0.0747 -0.0283 -0.0474 -0.0073 -0.0034 0.0176 0.0371 0.0464 0.0308 -0.0029 -0.0361 -0.0532 -0.0854 -0.1152 -0.2007">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4922">
        <HistogramWeakHypothesis predictionValues="-0.1675 -0.0713 -0.0547 -0.0005 0.0195 0.0098 0.0078 0.0591 0.0317 0.0322 0.0098 -0.001 -0.0078 -0.0596 -0.0293 -0.084 -0.0464">
            <LRDFeature positionX="22" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4941">
        <HistogramWeakHypothesis predictionValues="0.0747 0.0942 0.0356 0.085 0.0776 -0.0068 0.001 -0.0508 -0.0063 -0.0391 -0.02 -0.0039 0.0308 0.0127 0.0664 0.0767 -0.0234">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4907">
        <HistogramWeakHypothesis predictionValues="0.0352 -0.0181 -0.1484 -0.1216 -0.0894 -0.0542 0.0161 0.0142 0.0103 0.0186 -0.0254 0.002 -0.1006 -0.1401 -0.0801 0.0605 -0.0762">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5142">
        <HistogramWeakHypothesis predictionValues="-0.0083 0.0693 -0.042 -0.0522 -0.0278 0.002 0.042 -0.0132 -0.001 0.0127 0.0005 -0.0513 -0.0415 -0.0015 0.0688 0.2095 0.0376">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.52">
        <HistogramWeakHypothesis predictionValues="0.1548 0.1318 0.0093 -0.0146 -0.001 0.002 -0.0161 -0.0322 -0.0376 -0.043 -0.0078 -0.0093 0.0142 -0.0103 -0.0063 0.0586 0.0874">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5264">
        <HistogramWeakHypothesis predictionValues="0.0972 0.0254 -0.0049 -0.0288 -0.0137 0.0093 0.0049 -0.0034 0.022 -0.0605 -0.0508 -0.0264 0.0215 0.0698 0.085 0.0977 0.0952">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5176">
        <HistogramWeakHypothesis predictionValues="0.1372 0.0435 0.0835 0.0854 0.0347 0.0005 -0.0376 -0.0322 -0.0371 -0.0449 -0.0171 -0.0205 0.0352 0.0601 0.0161 0.0552 0.104">
            <LRDFeature positionX="2" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5259">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.0029 0.0151 -0.002 -0.0015 -0.0278 -0.0288 -0.0127 0.0415 0.0293 0.0327 0.0498 0.0112 0.0107 -0.0425 -0.1309 -0.1528">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5181">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.1157 0.0391 0.0483 -0.0581 0.0029 -0.0107 0.0244 -0.0088 0.0112 -0.0088 -0.0039 0.0068 0.064 0.0303 -0.0532 -0.1162">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5303">
        <HistogramWeakHypothesis predictionValues="-0.0107 -0.0449 -0.0044 0.0376 -0.0039 -0.0083 -0.0059 -0.0103 -0.002 -0.0122 -0.0054 -0.0005 -0.0308 -0.0142 0.0234 0.0835 0.2397">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5249">
        <HistogramWeakHypothesis predictionValues="-0.1377 -0.1362 -0.0317 0.0151 0.0151 0.0444 -0.0371 -0.0083 -0.0264 -0.0166 -0.0195 0.041 0.0347 0.0425 -0.0034 -0.0239 0.0063">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5352">
        <HistogramWeakHypothesis predictionValues="-0.2954 -0.0591 -0.0664 0.0317 0.0464 0.0137 -0.0264 -0.0142 -0.04 0.0317 -0.0054 0.002 -0.001 0.0259 0.0308 -0.0068 -0.1499">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5352">
        <HistogramWeakHypothesis predictionValues="0.1826 0.0532 -0.021 -0.0195 -0.0415 -0.0137 0.0156 -0.0068 -0.0122 -0.0049 0.0254 -0.0288 0.0244 0.0913 0.1187 0.0542 0">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5352">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.1162 -0.0181 -0.062 -0.0664 -0.0347 -0.0073 -0.0098 0.0396 0.0234 0.0361 -0.0044 -0.0205 -0.0093 -0.0249 0.0967 0.1152">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5366">
        <HistogramWeakHypothesis predictionValues="0.0229 -0.0508 0.022 0.0903 -0.0288 -0.0195 0.0024 -0.0107 0.0361 -0.019 -0.0269 -0.019 0.022 0.0068 0.0713 0.0376 0.1724">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5186">
        <HistogramWeakHypothesis predictionValues="0.0449 -0.0669 -0.0928 -0.0181 0.0044 0.0552 0.0273 0.002 -0.0093 0.0103 -0.001 0.0186 0.0063 -0.0352 -0.064 -0.0396 0.0493">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5405">
        <HistogramWeakHypothesis predictionValues="-0.1948 -0.0742 -0.0103 0.082 0.0552 -0.0273 -0.022 -0.0039 -0.0229 -0.022 0.0195 0.0317 -0.0386 0.0381 -0.0166 0.0889 0.1025">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.542">
        <HistogramWeakHypothesis predictionValues="-0.0142 0.105 0.0649 0.0259 0.0273 -0.0308 -0.0195 0.0093 -0.0327 -0.0205 -0.0156 -0.0127 -0.002 0.0239 0.0889 0.1055 0.0757">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5386">
        <HistogramWeakHypothesis predictionValues="0.0752 0.0537 0.0156 0.0088 -0.0005 -0.001 -0.0444 -0.04 -0.0664 -0.0537 -0.0132 -0.04 0.0127 -0.0024 0.0132 0.084 0.0396">
            <LRDFeature positionX="8" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5469">
        <HistogramWeakHypothesis predictionValues="-0.2129 -0.1558 -0.0938 -0.0288 0.0518 0.0576 0.0366 -0.0215 -0.02 -0.0142 -0.0117 0.0166 0.0342 0.0283 0.0293 -0.0796 -0.0508">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5313">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.0977 -0.0859 -0.0122 0.02 0.0186 0.0562 -0.0156 0.0015 0.042 -0.0146 -0.019 -0.0313 -0.0083 0 -0.0391 -0.2266">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5396">
        <HistogramWeakHypothesis predictionValues="-0.0283 0.0381 0.0859 0.0508 -0.0132 -0.0229 0.0151 -0.0034 -0.0903 -0.0146 0.0317 -0.0142 0.0464 0.022 0.0327 0.0718 0.0713">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.542">
        <HistogramWeakHypothesis predictionValues="-0.0864 -0.0874 -0.1147 -0.0493 -0.0215 -0.0234 0.0391 0.0513 -0.0293 0.0127 -0.0112 -0.0225 -0.0044 -0.0054 -0.0366 0.0469 -0.0894">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5376">
        <HistogramWeakHypothesis predictionValues="0.0132 0.022 -0.0601 -0.0244 0.0195 0.0605 0.0083 0.0166 0.1377 -0.0029 -0.0186 0.0264 -0.0024 -0.0371 -0.0605 -0.1123 0.0034">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5386">
        <HistogramWeakHypothesis predictionValues="0.0659 -0.0029 -0.0986 -0.0015 0.0347 0.0112 0.0034 -0.0508 0.0361 -0.0508 0.0234 0.0352 0.0225 0.0225 -0.0972 -0.0718 -0.1172">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5396">
        <HistogramWeakHypothesis predictionValues="-0.0967 -0.0117 -0.0313 0.0327 0.0015 0.0151 0.0142 0.0127 0.0762 0.0127 -0.0146 -0.0288 -0.0229 -0.02 -0.0186 0.0098 0.144">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5522">
        <HistogramWeakHypothesis predictionValues="-0.146 -0.1309 -0.0342 -0.1064 -0.0518 -0.0479 -0.0225 -0.0259 0.0068 0.0293 0.041 0.0049 -0.0088 -0.02 -0.0723 -0.0732 -0.0718">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5527">
        <HistogramWeakHypothesis predictionValues="0.0293 0.0122 0.0469 0.0566 -0.0479 -0.0215 -0.0093 0.0322 -0.021 0.0166 -0.0186 -0.001 -0.0288 -0.0093 0.0537 -0.0435 -0.2241">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5537">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.0679 0.0093 -0.0083 0.0029 -0.0142 0.0293 0.0425 0.0771 -0.0137 -0.0591 0.0044 0.0093 0.0264 -0.0044 -0.0044 0.1182">
            <LRDFeature positionX="8" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5537">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.1123 -0.0981 -0.0635 -0.0386 -0.0391 0.0356 0.0479 -0.04 0.0229 0.0078 -0.0142 -0.02 0.0146 -0.0205 -0.1055 -0.1357">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5479">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.0913 -0.002 0.0176 0.0337 0.02 -0.0366 0.0068 0.0767 0.0273 0.0103 0.0186 0.0117 -0.0366 -0.0186 -0.084 -0.1304">
            <LRDFeature positionX="2" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5552">
        <HistogramWeakHypothesis predictionValues="0.0249 -0.0483 -0.04 0.0381 0.0366 0.0156 -0.0205 -0.0068 0.0269 -0.0132 -0.0127 0.0596 0.0444 -0.0371 -0.0459 -0.0933 -0.1558">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5503">
        <HistogramWeakHypothesis predictionValues="0.0356 -0.0186 0.0054 -0.0391 0.0381 -0.0322 0.0225 0.0225 0.0088 0.0005 0.0503 -0.0371 0.002 -0.0825 0.0044 -0.1191 -0.0396">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5459">
        <HistogramWeakHypothesis predictionValues="-0.0112 0.0698 0.0015 -0.0166 -0.0259 -0.0293 -0.0161 0.0635 0.0249 0.0576 -0.0073 -0.0557 -0.0254 0.0068 0.0352 0.0479 0.0332">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5664">
        <HistogramWeakHypothesis predictionValues="-0.0542 0.0015 0.0371 0.0654 0.0405 -0.0103 0.001 0.0088 -0.0601 0.0098 0.0063 -0.0337 -0.0273 -0.0381 0.0205 0.1626 0.1958">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5718">
        <HistogramWeakHypothesis predictionValues="0.1011 0.0142 0.0049 0.0469 -0.0244 0.0044 -0.0483 -0.0737 0.0483 -0.002 -0.0322 -0.0278 0.001 0.0059 -0.0063 0.0166 0.0708">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.563">
        <HistogramWeakHypothesis predictionValues="-0.0205 -0.0713 0.0361 0.0737 0.0449 0.0029 -0.022 0.0288 0.0293 0.0054 0.0122 -0.0381 -0.0327 -0.0835 -0.0981 -0.0459 0.0161">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5693">
        <HistogramWeakHypothesis predictionValues="-0.0977 -0.0513 -0.0176 0.0352 0.0439 -0.0459 -0.0098 0.0029 0.0068 0.0479 0.0229 -0.02 0.0024 -0.0015 -0.0156 -0.0117 -0.1265">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5737">
        <HistogramWeakHypothesis predictionValues="0.189 0.1689 0.0073 -0.0142 0.0132 -0.0366 0 0.0034 -0.0107 0.0073 0.0005 -0.0483 -0.0093 -0.0483 0.0024 0.147 0.1865">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5762">
        <HistogramWeakHypothesis predictionValues="0.1411 0.042 0.0029 -0.0127 -0.0586 -0.0542 -0.0161 -0.0156 -0.0933 -0.0083 0.0044 0.0303 0.0239 0.0049 -0.0171 0.0229 -0.0391">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5811">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.1401 -0.042 0.0234 0.0215 -0.0132 -0.0063 0.0171 -0.0034 -0.0068 0.0039 -0.0352 -0.0654 0.0405 0.2188 0.188 0.2461">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.583">
        <HistogramWeakHypothesis predictionValues="0.0605 0.0313 0.021 0.0078 0.0278 -0.0142 -0.0342 -0.0864 -0.0161 -0.0366 0.0161 -0.0298 0.0054 0.0273 0.021 0.0225 0.061">
            <LRDFeature positionX="24" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5801">
        <HistogramWeakHypothesis predictionValues="-0.1045 -0.0732 0.0107 0.0425 0.0361 0.061 -0.0034 -0.0361 -0.0215 -0.0371 -0.0083 0 0.0195 0.0537 -0.0322 -0.1113 -0.0625">
            <LRDFeature positionX="14" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.582">
        <HistogramWeakHypothesis predictionValues="0.1372 0.1021 0.0938 0.0298 -0.0098 -0.0254 -0.0317 0.0068 -0.0278 -0.0142 -0.0146 -0.019 -0.0151 -0.0015 0.0903 0.0454 0.1582">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5806">
        <HistogramWeakHypothesis predictionValues="-0.0957 -0.0269 0.0122 0.0454 -0.0024 0.0449 -0.0146 -0.043 0.0991 -0.0024 -0.021 0.0186 -0.0029 0.0376 0.0259 0.0273 0.0942">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5825">
        <HistogramWeakHypothesis predictionValues="-0.1934 -0.1548 -0.0454 -0.0259 0.0024 0 0.0122 0.0371 -0.0254 0.0293 -0.0073 -0.0386 -0.0605 -0.0986 -0.1123 0.0215 -0.0063">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5708">
        <HistogramWeakHypothesis predictionValues="0.1128 -0.0264 -0.0835 0.0044 0.0278 0.0386 -0.0117 -0.0127 -0.0112 0.0054 -0.0142 0.0308 0.0356 0.0127 -0.0659 -0.0898 -0.1514">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5674">
        <HistogramWeakHypothesis predictionValues="-0.0815 -0.0107 0.0098 -0.0273 0.001 0.0273 0.0552 0.0049 0.0273 0.0044 -0.0503 -0.0068 0.0166 0.0088 -0.0083 0.0005 -0.2012">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.564">
        <HistogramWeakHypothesis predictionValues="0.0063 -0.0391 -0.0469 0.0049 -0.019 -0.0103 -0.0127 0.0508 -0.0771 -0.0205 -0.0059 -0.0303 0 0.0098 0.0464 0.0537 0.0342">
            <LRDFeature positionX="22" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5718">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.0391 -0.0396 -0.0674 0.0127 -0.0151 0.0024 0.0518 -0.0024 0.0508 -0.0298 -0.0586 -0.0474 -0.0459 0.0063 -0.0166 -0.0137">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5796">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.0547 -0.0957 0.0264 0.0723 -0.0093 0.0044 -0.001 -0.0083 -0.0073 -0.0103 -0.0288 0.0303 0.0874 0.0303 -0.0352 -0.189">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5845">
        <HistogramWeakHypothesis predictionValues="-0.0923 0.0356 0.0615 0.0342 -0.0571 -0.0063 0.0215 0.0127 -0.0957 -0.0503 -0.041 0.0005 -0.0015 0.02 0.0376 0.0386 -0.0303">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5806">
        <HistogramWeakHypothesis predictionValues="-0.0806 -0.0615 -0.0425 -0.0293 0.0107 0.0396 0.0098 0.0024 0.04 -0.0088 0.0659 0.0532 0.0376 0.021 0.0015 -0.0483 -0.0503">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5767">
        <HistogramWeakHypothesis predictionValues="-0.1475 0.0034 0.0747 0.0532 0.0454 -0.0522 -0.0142 -0.0488 -0.0508 0.0229 -0.0063 -0.0049 -0.0015 -0.0088 -0.0151 0.0947 0.0415">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5869">
        <HistogramWeakHypothesis predictionValues="-0.1206 -0.0381 -0.02 0.0459 0.0117 -0.0103 -0.0142 0.0444 0.0142 0.0063 0.0771 0.0283 0.0107 -0.0435 -0.0786 -0.041 -0.0566">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5913">
        <HistogramWeakHypothesis predictionValues="0.1592 0.0825 0.0708 0.0532 0.0024 0.0171 0.0254 -0.0366 0.0479 -0.0347 -0.0122 -0.0103 0.0581 0.0254 0.0298 0.0474 -0.022">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5908">
        <HistogramWeakHypothesis predictionValues="-0.0005 -0.0625 -0.0454 -0.0117 0.0068 -0.022 0.0361 -0.0059 -0.0186 0.0347 0.0527 0.0532 0.0249 -0.0044 -0.0508 0.0073 -0.1226">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5928">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.1226 -0.0493 -0.1196 -0.0366 -0.0278 -0.0293 -0.0195 -0.0049 0.0449 0.0054 0.022 0.0283 0.0225 -0.0195 -0.042 -0.0537">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5923">
        <HistogramWeakHypothesis predictionValues="-0.1245 -0.1162 -0.0742 -0.0527 -0.0122 0.0005 -0.0205 0.0342 -0.0063 0.0591 0.0225 -0.0068 -0.0234 -0.043 -0.104 -0.0479 0.0332">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5874">
        <HistogramWeakHypothesis predictionValues="-0.0874 -0.0254 -0.0029 0.0098 0.0166 0.0186 0.0322 0.0337 0.0322 0.0435 0.0283 -0.0381 -0.0137 -0.0527 -0.1533 -0.0767 -0.0479">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5967">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.1753 -0.0591 -0.0005 -0.02 0.021 0.022 0.0317 -0.0107 0.0073 -0.0278 0.0122 0.0234 -0.002 -0.0107 -0.0093 0.0068">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5957">
        <HistogramWeakHypothesis predictionValues="-0.103 -0.0317 -0.0552 -0.0171 -0.0024 -0.0098 0.0386 0.0854 -0.0049 0.0342 -0.0181 0.0044 0.0171 0.0195 -0.0332 0.0068 -0.1001">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6045">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0645 -0.1514 -0.0854 0.0044 0.0117 0.0073 -0.0137 0.0176 -0.0122 0.0283 0.0303 0.0015 -0.0581 -0.0962 -0.0991 -0.0366">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6055">
        <HistogramWeakHypothesis predictionValues="0.1548 0.0454 0.0239 0.061 0.0078 0.0249 -0.0098 0.0093 0.0137 -0.0122 0.0186 0.0205 0.0044 -0.0317 -0.0137 -0.0464 0.1138">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6143">
        <HistogramWeakHypothesis predictionValues="0.0005 -0.0186 -0.1064 -0.0439 0.0039 0.0073 0.0327 0.0078 -0.0146 -0.0112 0.0049 -0.002 -0.0303 -0.0249 -0.1392 -0.166 -0.0107">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6094">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.0605 -0.0195 -0.0254 -0.0215 0.0439 0.0244 0.0479 0.022 0.0425 -0.0093 -0.0005 -0.0269 -0.0557 -0.0439 -0.1621 -0.0435">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6143">
        <HistogramWeakHypothesis predictionValues="0.165 0.0356 0.0308 -0.0405 -0.0259 -0.0132 0.0127 0.0244 0.0435 -0.042 0.0063 0.0073 -0.0024 0.0132 0.0112 -0.0522 -0.0537">
            <LRDFeature positionX="12" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6245">
        <HistogramWeakHypothesis predictionValues="0.0972 0.0703 0.0049 -0.042 -0.0605 -0.0127 -0.0273 -0.0107 -0.0605 -0.0195 -0.0112 -0.0054 -0.0049 0.0112 0.0366 0.0845 -0.0454">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6201">
        <HistogramWeakHypothesis predictionValues="0.0225 -0.0708 -0.0483 0.0034 0.0039 -0.001 0.0005 -0.0352 -0.0811 0.0322 0.0449 0.0093 -0.0186 -0.019 -0.0371 0.0176 0.0684">
            <LRDFeature positionX="4" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.626">
        <HistogramWeakHypothesis predictionValues="0.1484 0.0225 -0.0381 -0.0361 -0.0142 0.0298 -0.0342 0.0547 -0.0142 0.0015 -0.0024 0.021 0.0249 0.0254 0.0244 0.0708 -0.1255">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6289">
        <HistogramWeakHypothesis predictionValues="-0.0356 -0.0347 0.0269 -0.0073 0.0732 -0.0103 -0.0415 -0.0142 -0.0356 0.0151 -0.0127 -0.0171 -0.0176 0.0107 0.0239 0.0313 0.0732">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6226">
        <HistogramWeakHypothesis predictionValues="0.085 0.1411 0.1123 0.0254 0.0273 -0.0283 0.0063 -0.0259 -0.0508 -0.0322 0.0151 -0.001 0.0381 0.0835 0.0801 0.0688 0.0166">
            <LRDFeature positionX="4" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6274">
        <HistogramWeakHypothesis predictionValues="-0.0439 -0.0386 0.0024 0.0205 0.019 0.0298 0.0283 0.0498 0.1001 0.0908 0.0298 0.0078 0.0361 -0.0278 -0.0283 -0.0532 -0.0757">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6235">
        <HistogramWeakHypothesis predictionValues="-0.0273 -0.0083 0.0259 -0.0225 0.0093 0.0518 -0.0381 -0.0264 0.1167 0.0073 0.0059 -0.0083 0.0742 0.0659 0.0479 0.019 -0.0005">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6235">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.0615 0.0454 -0.0049 -0.0151 0.0176 0.0215 0.0732 0.0474 -0.0205 -0.0342 -0.0132 -0.0244 -0.021 0.0093 -0.0552 0.0239">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6245">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0098 0.0527 0.0508 0.0269 0.0269 -0.0161 -0.0005 0.0498 0 0.0054 -0.0234 -0.0293 -0.0425 -0.0146 -0.0806 0.0791">
            <LRDFeature positionX="16" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6343">
        <HistogramWeakHypothesis predictionValues="-0.0386 -0.0654 -0.0562 -0.0171 -0.0146 -0.0225 -0.0103 0.0195 0.0112 0.0317 0.0225 -0.0142 0.0215 -0.0381 -0.082 -0.124 -0.2339">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6226">
        <HistogramWeakHypothesis predictionValues="-0.1567 -0.0493 0.0117 0.0337 -0.0244 -0.0469 0.0112 0.0166 -0.0078 -0.0068 0.0103 0.0039 0.0332 0.0176 -0.0225 -0.1479 -0.1084">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.623">
        <HistogramWeakHypothesis predictionValues="-0.123 -0.0352 0.0259 0.02 0.0225 0.0024 -0.0107 -0.0015 -0.0488 0.0596 0.002 -0.0225 -0.0591 -0.0952 -0.0938 -0.0483 0.1099">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.627">
        <HistogramWeakHypothesis predictionValues="-0.0693 -0.1108 -0.1738 -0.0347 -0.061 -0.0151 0.0166 0.0259 -0.0005 0.0122 0.0244 -0.0034 -0.0405 -0.0688 -0.1973 -0.1602 -0.0732">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6323">
        <HistogramWeakHypothesis predictionValues="0.083 -0.0117 0.0161 -0.001 -0.0244 -0.0112 -0.0166 0.0137 0.064 -0.0215 -0.0015 0.0044 0.0464 0.0225 -0.0347 -0.1743 -0.1646">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6323">
        <HistogramWeakHypothesis predictionValues="0.0098 -0.0112 -0.0015 0.0347 0.0195 0.0264 -0.0576 -0.0156 -0.0674 0.0527 0.0137 0.0024 0.0088 -0.0005 -0.0786 0.0034 0.1201">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6357">
        <HistogramWeakHypothesis predictionValues="-0.0186 0.104 0.0625 0.0649 -0.0156 -0.0176 -0.0483 0.0122 -0.0547 -0.02 0.0034 0.0322 0.0459 0.0439 -0.019 0.0142 -0.1992">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6455">
        <HistogramWeakHypothesis predictionValues="0.0815 0.0493 0.0444 0.0532 0.0083 -0.0073 -0.0142 -0.0269 0.0024 -0.0386 -0.0269 -0.0098 0.0068 0.0562 0.0679 0.063 0.1079">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.627">
        <HistogramWeakHypothesis predictionValues="-0.0322 -0.0254 0.0327 0.0356 0.0298 0.0132 0.0083 -0.0757 0.1255 -0.0405 -0.0498 0.0088 0.0054 -0.0313 0.0703 0.0313 -0.001">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6279">
        <HistogramWeakHypothesis predictionValues="-0.0161 -0.0996 -0.1118 -0.0967 -0.0015 0.043 0.0229 0.022 -0.0386 -0.0249 -0.0166 -0.001 -0.0469 -0.0063 -0.085 -0.0815 -0.0684">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6162">
        <HistogramWeakHypothesis predictionValues="0.0264 -0.0688 -0.0229 -0.0503 -0.0239 0.0347 0.042 0.0132 -0.021 0.0156 0.019 -0.0229 -0.0229 -0.0469 -0.0669 -0.2632 -0.0947">
            <LRDFeature positionX="0" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6436">
        <HistogramWeakHypothesis predictionValues="-0.1694 -0.085 -0.1074 -0.0508 -0.0068 -0.0044 0.0049 0.0034 0.0293 0.0142 0.0454 -0.041 -0.0508 -0.104 -0.1001 -0.2153 -0.083">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6489">
        <HistogramWeakHypothesis predictionValues="0.0757 0.0493 0.001 -0.0132 0.0244 0.0103 -0.022 -0.0405 -0.0381 -0.0347 -0.0249 0.0444 0 -0.0059 -0.0249 0.0024 0.084">
            <LRDFeature positionX="22" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6421">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0293 -0.0439 -0.0625 0.0093 0.0381 0.0171 0.0332 -0.0283 0.0479 -0.0234 0.0146 0.0161 -0.0234 -0.0303 -0.0337 0.0781">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6626">
        <HistogramWeakHypothesis predictionValues="-0.0005 -0.0483 -0.1187 -0.0781 -0.0605 -0.0264 0.0142 0.0264 -0.0225 0.0088 0.0083 -0.0054 -0.0918 -0.104 -0.0913 -0.167 -0.0654">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6553">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.0938 -0.0127 -0.0054 0.0049 0.0283 -0.021 -0.0122 0.0083 -0.0107 -0.0342 -0.0396 0.0063 0.0278 0.0596 0.124 0.1211">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6704">
        <HistogramWeakHypothesis predictionValues="0.146 -0.0415 -0.0264 0.0034 0.001 -0.002 -0.0024 -0.0156 -0.0337 0.002 0.0049 -0.0073 -0.0044 -0.0249 -0.0244 0.1396 0.0542">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6528">
        <HistogramWeakHypothesis predictionValues="-0.0122 -0.0996 -0.0649 -0.0435 -0.0493 -0.0254 0.0332 0.0654 -0.0195 0 -0.0029 -0.0303 0.0112 0.0054 -0.0679 -0.2056 -0.0781">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6558">
        <HistogramWeakHypothesis predictionValues="-0.0332 0.0215 -0.0313 0.0474 0.0439 0.0117 0.0464 0.022 -0.0796 -0.0049 -0.0269 -0.0566 -0.0435 0.0137 0.019 0.0273 -0.0132">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6709">
        <HistogramWeakHypothesis predictionValues="-0.3276 -0.061 -0.0068 0.0146 0.0117 -0.001 0.0176 -0.0288 -0.0078 -0.0186 -0.022 0.0635 0.0527 0.0693 0.124 0.1948 -0.0547">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6572">
        <HistogramWeakHypothesis predictionValues="-0.0498 -0.0479 -0.0313 -0.0605 -0.0244 -0.0474 -0.0112 0.0054 -0.0142 0.0449 0.0649 0.022 0.0278 -0.0229 -0.0454 -0.0039 0.0186">
            <LRDFeature positionX="24" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6689">
        <HistogramWeakHypothesis predictionValues="0.0605 0.0239 0.0151 0.0439 -0.0166 -0.0264 -0.0059 -0.04 0.0288 -0.0728 -0.0288 -0.0161 -0.0313 0.0088 0.0229 0.0464 0.0581">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6694">
        <HistogramWeakHypothesis predictionValues="-0.1479 -0.0103 -0.061 0.0142 0.0259 0.0161 0.002 0.0161 -0.0015 0.0024 0.0342 -0.0493 -0.1177 -0.1113 0.0161 0.0625 0.0054">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6763">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.0142 0.062 0.0576 0.0454 -0.041 -0.0322 -0.0122 -0.0332 0.0132 -0.0107 -0.0049 0.019 0.0356 0.0933 0.0635 -0.0347">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6753">
        <HistogramWeakHypothesis predictionValues="-0.2388 -0.0542 0.021 -0.0435 -0.019 -0.021 0.0298 0.0488 0.0215 0.0088 0.0254 -0.0034 -0.0034 -0.0239 -0.0283 -0.0854 -0.1421">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6836">
        <HistogramWeakHypothesis predictionValues="-0.0508 -0.1563 -0.1621 -0.0825 -0.0259 -0.0576 -0.0034 0.0273 0.0313 0.0127 0.04 -0.0146 -0.0347 -0.0469 0.0273 -0.0615 -0.0537">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6875">
        <HistogramWeakHypothesis predictionValues="0.0796 0.1304 0.0884 0.0571 0.0474 0.0171 0.0166 0.0078 -0.0176 -0.0371 0.0093 -0.0337 -0.0278 0.0029 0.0322 0.1382 0.1665">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6831">
        <HistogramWeakHypothesis predictionValues="0.083 -0.0283 -0.0269 -0.02 -0.0693 -0.0098 -0.0054 0.0459 -0.0161 0.0342 -0.0352 -0.0303 -0.0552 -0.0288 0.0122 -0.1074 0.082">
            <LRDFeature positionX="24" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6841">
        <HistogramWeakHypothesis predictionValues="0.0098 0.0503 -0.0024 -0.0107 0.0591 0.061 -0.0195 -0.0376 0.0845 -0.0015 -0.0107 0.0083 0.0205 0.0044 0.0073 0.0869 0.0488">
            <LRDFeature positionX="22" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6821">
        <HistogramWeakHypothesis predictionValues="-0.0425 -0.0024 -0.02 0.0044 -0.0532 -0.0381 -0.0142 0.0464 0.0347 0.0474 -0.0361 -0.0405 -0.0103 -0.041 0.0039 0.0396 -0.0313">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6865">
        <HistogramWeakHypothesis predictionValues="-0.1626 -0.064 -0.0151 0.084 0.02 -0.0327 -0.0034 0.019 0.1216 -0.0225 -0.0273 -0.0024 0.04 0.019 -0.0342 0.0249 -0.0576">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6904">
        <HistogramWeakHypothesis predictionValues="0.041 0.0039 0.0034 -0.0234 -0.0151 0.002 0.0073 0.0068 0.0107 0.0117 -0.0024 -0.0347 0.0151 0.0557 0.0029 -0.0078 -0.1807">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6982">
        <HistogramWeakHypothesis predictionValues="0.2134 0.1309 0.0718 -0.0161 -0.0161 -0.0239 -0.0342 0.0098 -0.0044 -0.0151 -0.0039 -0.0156 -0.0171 0.0469 0.0498 0.0474 0.0117">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6816">
        <HistogramWeakHypothesis predictionValues="-0.1348 -0.0083 -0.0342 0.0444 0.0044 0.0127 -0.0088 -0.0244 0.0698 0.0264 0.019 -0.0288 -0.0527 -0.0107 0.0176 0.0039 0.125">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.688">
        <HistogramWeakHypothesis predictionValues="-0.1284 -0.1357 -0.1758 -0.0542 -0.0879 0.0112 0.0332 0.0059 0.0347 0.0156 -0.0024 -0.0112 -0.0347 -0.0532 -0.0889 -0.168 -0.1152">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6851">
        <HistogramWeakHypothesis predictionValues="-0.1074 0.082 0.0215 -0.0762 -0.0806 -0.0518 -0.0103 0.0166 -0.0098 0.0449 -0.0054 -0.0151 -0.0269 -0.0635 -0.0498 0.1768 0.0288">
            <LRDFeature positionX="22" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.689">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.1885 -0.0542 -0.0122 0.0166 0.0127 -0.0005 0.0107 0.021 0.0103 0.0278 0.0127 -0.0186 -0.0039 -0.0161 -0.0933 -0.0952">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6958">
        <HistogramWeakHypothesis predictionValues="-0.0806 0.001 0.0415 0.0283 0.0098 -0.0044 -0.0342 -0.0601 0.0728 0.0322 0.0288 -0.0078 -0.0249 -0.042 0.0083 0.0518 0.1704">
            <LRDFeature positionX="14" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7007">
        <HistogramWeakHypothesis predictionValues="0.1494 0.0024 0.0322 -0.0381 -0.0493 -0.0029 -0.019 0.0044 -0.0264 0.0098 -0.0073 0.0195 -0.0117 0.0176 0.0537 0.0181 -0.0107">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6963">
        <HistogramWeakHypothesis predictionValues="-0.0225 -0.0171 0.0244 0.001 0.0186 -0.0015 -0.0142 0.0444 -0.0664 -0.0093 0.0127 0.0278 0.0112 -0.0664 -0.0156 -0.0605 -0.1758">
            <LRDFeature positionX="4" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7026">
        <HistogramWeakHypothesis predictionValues="0.1113 0.0039 -0.0078 0.0015 0.0127 -0.0156 -0.0361 -0.0098 -0.0693 -0.0107 -0.0132 0.0527 0.022 0.0503 -0.0435 0.0864 0.0576">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7061">
        <HistogramWeakHypothesis predictionValues="0.147 0.0894 0.1099 0.0024 0.0352 -0.019 -0.0205 0.0024 -0.0674 -0.0103 0.0054 0.0107 0.0679 0.0474 0.1182 0.2085 0.062">
            <LRDFeature positionX="20" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6904">
        <HistogramWeakHypothesis predictionValues="-0.0679 -0.0508 0.0132 0.0015 0.0166 0.0029 0.0269 0.001 0.0703 0.0181 -0.0107 -0.0186 -0.0244 -0.0259 -0.0674 -0.1733 -0.2549">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.707">
        <HistogramWeakHypothesis predictionValues="0.0806 0.0625 0 -0.0249 -0.02 0.0171 -0.0332 -0.0103 -0.0337 -0.0195 -0.0254 -0.0151 0.0063 0.001 -0.0059 0.0376 0.1255">
            <LRDFeature positionX="14" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6909">
        <HistogramWeakHypothesis predictionValues="0.0664 0.0215 0.084 0.0537 -0.0117 -0.0332 -0.0059 -0.0127 -0.1064 0.0063 0.0273 0.019 0.0459 0.0059 -0.0879 -0.0146 0.0063">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6919">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0293 -0.0347 -0.019 0.0234 0.0313 -0.022 0.0249 0.0762 0.0239 -0.0215 0.0474 0.0234 0.001 -0.0288 -0.0269 -0.1094">
            <LRDFeature positionX="12" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6909">
        <HistogramWeakHypothesis predictionValues="-0.0669 -0.0649 -0.0313 -0.0498 -0.0254 0.0386 0.02 0.019 0.062 0.0293 0.0215 0.0308 0.021 -0.02 -0.0728 -0.0215 0.0518">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6904">
        <HistogramWeakHypothesis predictionValues="-0.2651 -0.1035 -0.083 -0.0479 -0.0142 -0.0059 0.0254 0.0229 -0.0259 0.0352 -0.0234 -0.0015 0.0239 -0.0049 0.0215 -0.0601 -0.0137">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6987">
        <HistogramWeakHypothesis predictionValues="0.1343 0.0986 -0.0024 0.002 -0.0142 0.0137 -0.0151 -0.0146 0.0059 -0.0493 -0.0054 0.0078 0.0024 -0.0239 0.0337 0.0605 0.1421">
            <LRDFeature positionX="8" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7036">
        <HistogramWeakHypothesis predictionValues="0.103 0.0737 -0.0356 -0.0674 -0.0371 -0.0244 -0.0015 0.0234 0.0742 -0.0068 0.0132 -0.0127 0.002 0.042 0.0039 -0.0068 -0.1406">
            <LRDFeature positionX="16" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6855">
        <HistogramWeakHypothesis predictionValues="-0.1201 -0.0923 -0.1084 0.0049 0.0371 -0.0005 0.0591 0.0005 -0.0488 0.0244 -0.0073 -0.0454 -0.0552 -0.0181 -0.0229 0.0693 0.1274">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7061">
        <HistogramWeakHypothesis predictionValues="-0.126 -0.1782 0.0122 0.002 0.0483 -0.0063 -0.0063 -0.02 0.0454 0.0156 0.0005 -0.0078 0.0059 -0.0171 -0.0308 0.021 0.0713">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7017">
        <HistogramWeakHypothesis predictionValues="-0.0225 0 -0.0063 -0.0688 -0.0229 -0.0591 0.0063 0.0728 -0.0625 0.0264 -0.0049 0.0078 0.0244 -0.0176 -0.0376 -0.0552 0.0088">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6885">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.1025 -0.0947 -0.0142 -0.0488 -0.064 0.0342 0.0244 0.0039 0.0322 0.0044 -0.043 -0.0435 -0.0649 -0.1152 0.0215 -0.0347">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6953">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.0894 -0.0317 -0.0225 0.0376 0.0024 0.0049 -0.0029 0.0571 0.0298 0.042 -0.0093 -0.0747 -0.1025 -0.1108 0.0591 -0.0171">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7031">
        <HistogramWeakHypothesis predictionValues="0.0146 0.0273 0.0073 0.0083 -0.0234 -0.0566 -0.0396 -0.0464 0.0044 -0.0332 -0.0098 0.0132 0.0151 0.0708 0.0571 -0.0215 0.2017">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7212">
        <HistogramWeakHypothesis predictionValues="0.1396 0.0259 0.0298 -0.022 0.0313 -0.0068 -0.0376 0.0083 0.0068 0.001 -0.0132 0.0527 0.0015 0 -0.0137 -0.0161 -0.1704">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7061">
        <HistogramWeakHypothesis predictionValues="-0.1914 -0.0752 -0.0078 0.0254 0.0122 0.019 -0.0088 -0.0015 -0.0625 0.0156 -0.0039 0.0352 0.0063 -0.0151 0.0264 -0.0718 -0.165">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7227">
        <HistogramWeakHypothesis predictionValues="-0.0225 0.0342 0.125 -0.0156 -0.0562 0.0063 -0.0083 -0.0098 -0.0156 0.021 0.0244 0.0083 -0.0273 0.0449 0.0288 -0.0146 -0.0815">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7109">
        <HistogramWeakHypothesis predictionValues="-0.0884 -0.0459 0.0513 0.0088 -0.0479 -0.0093 0.0356 0.022 0.0029 -0.0234 -0.0234 0.0552 0.0615 0.0078 0.0332 -0.0693 -0.0977">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7046">
        <HistogramWeakHypothesis predictionValues="0.0415 -0.0825 -0.0625 -0.0361 -0.0029 -0.0249 -0.0093 0.0151 -0.0215 0.04 0.0234 0.0195 -0.0269 -0.083 -0.0625 -0.0811 0.0518">
            <LRDFeature positionX="6" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7109">
        <HistogramWeakHypothesis predictionValues="-0.0723 0.019 -0.0352 0.0342 0.0195 0.0049 0.0029 -0.021 -0.0269 0.0215 0.0205 -0.0259 -0.0762 -0.0229 0.0269 0.0894 0.1206">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7144">
        <HistogramWeakHypothesis predictionValues="0.0479 0.0825 0.1069 0.0938 0.0332 0.0771 -0.002 -0.0283 0.0542 -0.0229 0.0107 0.0303 0.0806 0.1089 0.0669 0.125 0.0059">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.71">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0542 0.0083 0.0298 0.0161 -0.0005 -0.0425 -0.061 0.0288 -0.0054 -0.0562 0.0234 -0.0049 -0.0073 0.041 0.043 -0.0781">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7197">
        <HistogramWeakHypothesis predictionValues="-0.0469 -0.0547 -0.1235 -0.0469 0.0083 0.0059 0.0264 0.0176 -0.0122 0.0015 -0.0615 -0.0146 0.0415 0.0308 -0.0391 0.1167 -0.0571">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7217">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.0933 -0.0239 0.0464 0.0088 0.0317 0.0264 0.0239 0.0298 0.0518 0.0098 -0.0352 -0.0308 -0.0381 -0.0229 0.0615 0.1079">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7207">
        <HistogramWeakHypothesis predictionValues="0.0718 0.2017 0.125 0.0933 0.0166 -0.0249 -0.0127 -0.0273 0.0024 -0.0215 0.0259 -0.0176 0.0024 0.0234 0.04 0.1226 0.0635">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7271">
        <HistogramWeakHypothesis predictionValues="0.2388 0.0537 0.0918 0.0444 -0.0034 -0.043 -0.0039 0.0195 0.0908 -0.0015 -0.0239 -0.0103 0.0049 0.0127 -0.04 0.0332 0.0854">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7275">
        <HistogramWeakHypothesis predictionValues="0.0771 -0.0513 -0.082 0.001 0.0254 0.0093 0.0249 0.0093 0.0259 -0.0146 -0.0049 -0.0815 -0.0127 -0.0337 -0.0962 -0.0029 0.0288">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7358">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.0503 -0.0205 0.064 0.0195 0.0015 0.0132 -0.0142 -0.0664 0.001 -0.0444 0.0317 0.0146 0.0474 0.0444 0.0898 -0.1846">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7314">
        <HistogramWeakHypothesis predictionValues="0.0498 0.0898 0.0254 0 -0.0049 -0.0444 0.0107 -0.0293 0.0181 -0.021 -0.0317 -0.041 0.0005 -0.0264 0.0059 0.0591 0.1167">
            <LRDFeature positionX="12" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7319">
        <HistogramWeakHypothesis predictionValues="-0.0698 -0.0664 -0.0835 -0.0654 -0.0498 -0.0391 0.0273 0.0132 -0.0034 0.0205 0.0337 -0.0054 -0.0049 -0.0996 -0.1372 -0.1621 -0.1216">
            <LRDFeature positionX="22" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7339">
        <HistogramWeakHypothesis predictionValues="0.0586 0.0884 0.0835 0.0615 0.0244 0.02 0.0225 -0.0342 -0.0195 -0.0386 -0.002 -0.0205 0.0039 0.0562 0.0864 0.1187 0.0947">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7407">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.1763 -0.2012 -0.0967 0.0107 0.0449 0.0254 -0.0093 0.0161 -0.0098 0.0039 0.0425 -0.0015 -0.0396 -0.0571 -0.1157 -0.2017">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7402">
        <HistogramWeakHypothesis predictionValues="-0.1621 0.0669 0.1318 0.0474 -0.0249 0.0239 -0.0063 0.0005 0.1416 -0.0298 -0.0239 -0.0049 -0.0142 0.0107 0.0435 0.0884 -0.0776">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7358">
        <HistogramWeakHypothesis predictionValues="-0.1621 -0.062 0.0054 -0.0205 0.0327 0.0259 -0.022 -0.0107 -0.1074 0.0107 -0.0156 0.0483 0.0234 0.0098 -0.0088 -0.0078 0.0244">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7427">
        <HistogramWeakHypothesis predictionValues="-0.0972 -0.1216 0.0034 -0.0098 0.0112 -0.0342 0.0142 0.0264 -0.0215 0.0088 0.0425 -0.0244 -0.0674 -0.1172 -0.1792 -0.1523 -0.083">
            <LRDFeature positionX="4" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7456">
        <HistogramWeakHypothesis predictionValues="0.0879 -0.0664 -0.0698 -0.0713 -0.0688 -0.0234 -0.0161 0.0278 0.022 0.0649 0.0156 -0.0122 0 -0.0259 -0.0308 -0.1084 -0.0947">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7358">
        <HistogramWeakHypothesis predictionValues="0.1895 0.1523 0.105 0.0244 0.0166 0.0142 0.0186 0.0068 -0.0762 -0.04 -0.0293 0.0142 0.0146 -0.0371 0.0054 0.0762 0.125">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7441">
        <HistogramWeakHypothesis predictionValues="0.0498 0.0435 0.0117 0.0435 0.0547 0.0283 -0.0098 -0.0132 -0.0166 -0.0244 -0.0225 0.022 -0.0156 -0.02 -0.0498 0.0474 0.1274">
            <LRDFeature positionX="14" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7383">
        <HistogramWeakHypothesis predictionValues="-0.0718 -0.0918 0.0146 -0.0142 0.0156 0.0313 0.021 0.0581 0.0215 0.0005 0.0186 0.0322 -0.0132 -0.0269 -0.0103 0.0093 -0.0635">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7432">
        <HistogramWeakHypothesis predictionValues="0.0845 0.085 0.0044 0.0234 -0.0024 -0.0308 -0.0249 -0.0796 0.0352 -0.0068 -0.022 0.0098 -0.0029 0.0278 0.0054 0.0669 0.0649">
            <LRDFeature positionX="6" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7373">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.1104 -0.0957 -0.0654 0.0005 0.0518 0.0415 -0.0205 -0.0371 0.0015 0.0181 -0.0439 0.0044 -0.0952 -0.0933 -0.0254 -0.103">
            <LRDFeature positionX="2" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7407">
        <HistogramWeakHypothesis predictionValues="0.0464 0.0493 0.0181 0.001 -0.0273 -0.0225 -0.0659 -0.0059 0.0259 0.0151 -0.0586 0.0098 -0.0225 -0.0068 -0.0591 0.0215 0.0562">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7568">
        <HistogramWeakHypothesis predictionValues="0.02 0.0605 0.0464 0.0068 -0.064 -0.0269 -0.0005 0.0283 -0.0576 -0.0181 0 -0.0034 -0.0112 0.063 0.0225 0.1841 0.0703">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7563">
        <HistogramWeakHypothesis predictionValues="-0.0454 0.0093 0.0552 0.0449 0.0322 -0.002 -0.0176 -0.0503 0.022 -0.0337 -0.0078 -0.0054 0.0664 0.0278 0.0244 0.1528 0.02">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7534">
        <HistogramWeakHypothesis predictionValues="-0.1226 -0.0815 -0.0103 0.0005 -0.0439 0.0244 0.0093 0.0215 0.0137 0.001 0.0269 0.0444 -0.0073 -0.0293 0.0068 -0.1084 -0.1108">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7471">
        <HistogramWeakHypothesis predictionValues="-0.0659 0.1362 0.062 0.0518 0.0322 -0.0293 -0.0049 0.0107 -0.0923 -0.0132 -0.0088 0.0278 0.0298 0.0532 0.0923 0.0283 0.0684">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7515">
        <HistogramWeakHypothesis predictionValues="0.1045 0.04 0.0176 0.0264 -0.0132 0.0029 -0.0566 -0.0688 0.0293 -0.0181 0.0234 0 -0.0254 0.0186 0.0391 0.0132 0.0449">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7607">
        <HistogramWeakHypothesis predictionValues="-0.0508 -0.0972 -0.0313 -0.0117 -0.021 0.0171 0.0195 0.0024 -0.0474 0.0093 -0.0054 0.0215 0.0293 -0.0415 -0.1807 -0.1958 -0.1196">
            <LRDFeature positionX="18" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7583">
        <HistogramWeakHypothesis predictionValues="-0.0449 -0.0444 -0.0728 -0.0854 -0.0308 -0.0664 -0.0063 0.0039 0.0225 0.021 0.0107 -0.0264 -0.0562 -0.0386 -0.2441 -0.0386 0.0029">
            <LRDFeature positionX="20" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7769">
        <HistogramWeakHypothesis predictionValues="0.0776 0.041 0.0083 0.0112 0.0083 -0.0073 -0.0278 -0.0557 -0.0088 -0.0293 -0.0054 0.0361 0.0947 0.0615 0.1255 0.1494 0.0415">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.769">
        <HistogramWeakHypothesis predictionValues="0.0405 0.0317 0.0571 -0.001 -0.002 -0.0088 -0.0352 -0.0283 -0.0532 -0.0547 -0.0225 -0.0293 0.0044 0.0474 0.0415 0.0547 0.0527">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.771">
        <HistogramWeakHypothesis predictionValues="0.1411 -0.0469 -0.0132 -0.021 -0.0361 -0.0132 0.0327 0.0137 -0.0269 -0.0063 0.0151 -0.0005 -0.0322 0.0508 0.0117 0.0313 0.1104">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.77">
        <HistogramWeakHypothesis predictionValues="0.0713 0.0273 0.0054 -0.0371 -0.0254 -0.0181 -0.0073 0.0156 0.0181 -0.0503 -0.0088 0.0176 -0.0186 0.0313 0.0605 0.0532 0.1763">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7559">
        <HistogramWeakHypothesis predictionValues="-0.0635 -0.0903 -0.125 -0.1401 -0.0225 -0.001 0.0181 0.022 0.0342 0.0156 -0.0151 -0.0229 -0.0674 -0.0688 -0.1284 -0.0908 -0.0791">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7744">
        <HistogramWeakHypothesis predictionValues="-0.0781 0.0557 -0.0205 0.0513 0.0649 -0.0146 0.001 -0.0459 -0.022 0.0112 -0.0254 -0.0137 -0.0054 0.0615 0.0854 0.0249 -0.0186">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7695">
        <HistogramWeakHypothesis predictionValues="-0.0571 -0.0049 -0.0371 -0.0244 -0.0273 -0.0151 0.019 0.041 0.0483 0.0151 -0.022 0.0137 -0.0107 -0.0244 -0.0488 0.019 0.1133">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7729">
        <HistogramWeakHypothesis predictionValues="0.0225 -0.1494 -0.0776 -0.0239 0.022 0.002 -0.0117 -0.0098 -0.0313 0.0122 0.0342 0.0254 0.0596 -0.0225 -0.1465 -0.335 -0.125">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7866">
        <HistogramWeakHypothesis predictionValues="-0.1133 -0.043 0 0.0283 0.0488 -0.0303 -0.0176 0.0444 -0.0239 -0.0029 0.001 -0.0029 0.0049 0.0181 -0.0151 -0.0347 -0.1938">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7666">
        <HistogramWeakHypothesis predictionValues="-0.0156 0.0176 0.0229 0.0049 -0.0254 -0.0024 0.0093 0.0298 0.0024 -0.0708 -0.0508 -0.0176 0.0107 0.0303 0.0562 0.041 -0.0786">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7705">
        <HistogramWeakHypothesis predictionValues="0.1577 0.1987 0.0239 -0.0308 -0.0664 -0.062 -0.0547 0.019 -0.021 0.001 0.0444 0.001 -0.0405 -0.0908 -0.0396 0.0342 -0.0273">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7759">
        <HistogramWeakHypothesis predictionValues="0.0791 -0.0688 -0.063 -0.0259 -0.019 0.0503 -0.0054 -0.0225 0 0.0518 -0.0142 -0.0215 -0.0225 -0.0239 0.0391 0.103 0.144">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.772">
        <HistogramWeakHypothesis predictionValues="0.1108 0.04 0.0537 0.0005 0.0146 -0.0234 -0.022 -0.0444 -0.0508 -0.0391 -0.0361 -0.0122 -0.0249 0.0054 0.0601 0.0527 0.0874">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7778">
        <HistogramWeakHypothesis predictionValues="-0.2407 -0.1162 -0.1074 -0.0234 -0.0215 -0.02 0.0454 0.0015 -0.0234 0.0327 0.0146 -0.0337 -0.041 0.0093 -0.0464 -0.0635 0.0269">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7881">
        <HistogramWeakHypothesis predictionValues="-0.0425 0.0566 0.043 -0.0488 0.001 -0.0283 0.0356 0.0029 -0.0205 -0.0195 0.0313 0.0278 -0.0005 -0.0156 -0.0854 -0.0801 -0.1777">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7881">
        <HistogramWeakHypothesis predictionValues="-0.1016 -0.1475 -0.0962 -0.0747 0.0293 0.0015 -0.0034 0.0127 -0.0313 0.001 0.0332 -0.0151 -0.0249 0.0576 -0.0435 -0.0537 -0.2124">
            <LRDFeature positionX="10" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7861">
        <HistogramWeakHypothesis predictionValues="0.0527 0.0439 0.0815 0.0103 -0.0249 -0.0439 -0.0083 0.0259 -0.042 -0.0205 0.0112 -0.002 0.0259 0.0205 0.0283 -0.0957 -0.1685">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7964">
        <HistogramWeakHypothesis predictionValues="0.0342 0.0308 0.1104 0.0425 -0.0127 -0.0107 -0.0093 0.0005 -0.0498 0.0142 -0.0127 -0.0063 -0.0659 -0.0156 0.1001 0.043 0.0181">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7905">
        <HistogramWeakHypothesis predictionValues="-0.0464 0.1113 0.0029 0.0327 0.0356 -0.0029 0.001 -0.0254 -0.0474 -0.0229 0.0396 0.0244 -0.0249 -0.0962 0.0015 -0.0874 -0.1572">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7979">
        <HistogramWeakHypothesis predictionValues="-0.0703 0.0308 -0.0156 0.0093 0.0278 -0.0137 0.0073 0.061 -0.0386 0.0425 -0.0527 -0.064 -0.0073 -0.0391 0.0093 -0.0117 0.1235">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7793">
        <HistogramWeakHypothesis predictionValues="-0.1484 -0.0293 -0.0205 0.0049 -0.0269 0.0371 0.02 0.0508 0.0039 0.0308 -0.0161 0.0303 -0.0356 -0.0425 -0.0303 -0.0493 -0.0674">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.791">
        <HistogramWeakHypothesis predictionValues="-0.0601 -0.082 -0.0234 0.0444 0.0156 0.002 0.0039 0.0386 -0.0117 0.0522 0.0205 -0.0103 0.0273 0.0356 -0.0444 0 -0.061">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7896">
        <HistogramWeakHypothesis predictionValues="-0.0747 -0.0303 0.019 -0.0591 -0.0029 -0.0313 -0.0049 0.0249 0.0757 0.0806 0.0376 0.0161 -0.0293 -0.0083 -0.0498 -0.041 -0.0859">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7822">
        <HistogramWeakHypothesis predictionValues="0.02 0.0649 0.0283 -0.0215 -0.0327 -0.0205 -0.0063 -0.0557 -0.043 0.0137 -0.0063 0.0171 -0.0151 -0.021 -0.0059 0.0747 -0.0122">
            <LRDFeature positionX="8" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7974">
        <HistogramWeakHypothesis predictionValues="-0.0508 0.0435 0.042 0.0264 -0.0186 -0.062 0.0073 -0.0083 0.0146 -0.0234 0.0068 0.0024 0.0493 0.022 0.0078 -0.0518 -0.0303">
            <LRDFeature positionX="12" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7998">
        <HistogramWeakHypothesis predictionValues="0.1377 0.0991 -0.0557 -0.0347 -0.0234 0.0425 -0.0049 0.0137 -0.0322 0.0366 -0.0098 -0.0415 -0.0264 -0.0107 0.0127 -0.0234 0.0166">
            <LRDFeature positionX="16" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7822">
        <HistogramWeakHypothesis predictionValues="-0.0635 -0.0015 -0.1035 -0.085 -0.0771 -0.0415 -0.0239 0.0142 0.0259 0.0366 0.0215 -0.041 -0.0713 -0.0859 -0.0977 -0.0889 0.0176">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.792">
        <HistogramWeakHypothesis predictionValues="0.1201 0.0981 0.0518 0.0132 0.0093 -0.0142 -0.0142 0.0073 -0.0156 -0.0513 -0.0337 -0.0293 -0.0215 0.0352 0.0498 0.1514 0.084">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7876">
        <HistogramWeakHypothesis predictionValues="-0.0229 -0.0591 -0.02 -0.0576 -0.0205 -0.0459 0.0024 0.043 0.0039 0.0298 0.0205 -0.0024 -0.0005 -0.0059 -0.0981 -0.1299 -0.1416">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.791">
        <HistogramWeakHypothesis predictionValues="0.1079 -0.0098 -0.0762 0 0.0039 -0.0229 0.0088 -0.0425 -0.0391 0.0205 0.0381 0.0371 0.0269 -0.0103 0.0039 0 -0.062">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7915">
        <HistogramWeakHypothesis predictionValues="-0.0415 -0.0488 -0.0308 -0.0322 0.0063 0.0249 -0.0767 0.0361 0.0449 0.0425 0.0107 0.042 0.0317 0.0142 -0.0225 -0.0288 0.0239">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8057">
        <HistogramWeakHypothesis predictionValues="0.2764 0.0503 -0.0259 -0.041 -0.0396 -0.0151 0.0127 0.0063 -0.0103 0.0005 0.0098 -0.0254 -0.0415 -0.0591 0.0078 0.123 0.3247">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8042">
        <HistogramWeakHypothesis predictionValues="0.0923 -0.0283 -0.0249 0.0083 0.0361 0.0254 -0.0332 -0.0132 0.0288 -0.0552 -0.0381 0.0068 -0.0054 0.0342 -0.0083 0.0449 -0.0283">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8086">
        <HistogramWeakHypothesis predictionValues="0.0835 0.001 0.0073 0.0088 0.0308 -0.0063 -0.0132 -0.0586 -0.0337 0.0122 -0.0181 -0.0356 0.0078 -0.0073 -0.0127 0.0366 0.1147">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.812">
        <HistogramWeakHypothesis predictionValues="0.2451 0.0425 -0.04 -0.0249 0.0029 0.0444 -0.0234 0.0366 -0.0098 0.0068 -0.0435 0.0132 -0.0073 0.0205 0.0093 -0.0439 -0.0757">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8081">
        <HistogramWeakHypothesis predictionValues="0.1699 0.0527 0.0332 0.0112 -0.022 -0.0293 -0.0151 -0.0381 -0.0054 -0.0273 0.0137 0.0415 0.0405 0.0571 0.1006 0.0737 0.1426">
            <LRDFeature positionX="0" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7915">
        <HistogramWeakHypothesis predictionValues="-0.0132 0.1021 0.0146 0.0054 0.0396 0.0278 0.0015 -0.0005 0.062 -0.0537 -0.0474 -0.021 -0.0371 0.04 0.0903 0.1035 -0.1084">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7983">
        <HistogramWeakHypothesis predictionValues="0.1294 -0.0122 -0.0684 -0.019 -0.0234 -0.0039 0.0337 0.0078 0.043 0.0186 0.0303 0.0093 -0.041 -0.0615 -0.0039 0.0547 0.0908">
            <LRDFeature positionX="10" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.812">
        <HistogramWeakHypothesis predictionValues="-0.0894 -0.0322 -0.0215 0.0195 0.0259 0.0283 -0.0259 0.0083 -0.0068 -0.0044 -0.0156 0.0571 0.0366 0.0063 -0.0444 -0.0991 0.0728">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.813">
        <HistogramWeakHypothesis predictionValues="-0.2065 -0.1421 -0.0435 0.022 0.0371 0.0103 -0.0146 0.0156 -0.002 -0.0142 0.0137 0.0073 0.001 0.0146 0.0142 -0.0566 -0.1606">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7993">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.1738 -0.1943 -0.0425 -0.0229 0.0054 0.0117 0.0073 0.0327 -0.0054 0.0332 0.0078 0.0122 -0.0264 -0.0571 -0.0562 -0.1216">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8125">
        <HistogramWeakHypothesis predictionValues="-0.0625 -0.0747 -0.0151 0.082 0.0254 -0.0244 0.0049 -0.0083 0.0156 0.0474 -0.0122 -0.0342 -0.0439 0.0229 0.0356 0.0112 0.1187">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.708">
        <HistogramWeakHypothesis predictionValues="0.0005 -0.0469 0.0122 0.0391 0.0347 0.041 0.0313 0.041 0.0605 0.0264 -0.0005 0.0259 -0.0723 -0.1787 -0.3198 -0.3828 -0.3267">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6099">
        <HistogramWeakHypothesis predictionValues="0.0522 0.0562 0.0708 0.0215 0.0527 0.0098 -0.0083 -0.0059 -0.0054 0.0005 0 0.0088 0.0537 0.063 -0.0762 -0.2769 -0.4482">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7051">
        <HistogramWeakHypothesis predictionValues="-0.0313 0.103 0.0513 0.0078 0.0078 0.0249 -0.0513 -0.1587 -0.0078 -0.0698 -0.0161 0.0449 0.0059 0.0068 -0.0044 0.0098 0.0601">
            <LRDFeature positionX="20" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7192">
        <HistogramWeakHypothesis predictionValues="-0.0454 -0.0596 -0.0225 0.041 -0.0361 0.0068 0.0171 0.0034 0.0278 -0.0122 0.0215 0.041 0.001 0.0493 -0.0522 -0.4243 -0.3315">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6226">
        <HistogramWeakHypothesis predictionValues="-0.0264 0.0547 0.0186 -0.02 0.0303 0.0322 -0.022 -0.0068 0.0127 0.0044 0.0264 0.022 0.0151 -0.0034 -0.002 -0.106 -0.4141">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7061">
        <HistogramWeakHypothesis predictionValues="0.0835 0.001 0.001 -0.0176 0.0483 0.0317 -0.0234 0.002 0.001 0.0225 0.0107 -0.04 0.0322 0.0063 -0.0137 -0.0859 -0.2876">
            <LRDFeature positionX="16" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7383">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.2441 -0.2007 -0.0103 -0.0591 -0.0186 0.0103 0.0107 0.1011 0.0396 0.0112 -0.0034 -0.0259 0.0454 -0.189 0.0117 0.1157">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7485">
        <HistogramWeakHypothesis predictionValues="0.0098 0.0786 0.0239 -0.0415 -0.0518 -0.0112 -0.0122 0.0332 -0.022 0.0347 -0.0288 -0.0244 -0.0083 -0.0239 0.0151 0.0781 0.1548">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7617">
        <HistogramWeakHypothesis predictionValues="-0.2856 -0.0513 0.0103 0.0098 -0.0073 0.02 -0.0122 -0.0005 -0.0093 0.0454 0.0029 -0.0308 0.0195 0.0068 0.0371 -0.0195 -0.2251">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7607">
        <HistogramWeakHypothesis predictionValues="-0.3115 -0.1167 -0.0518 -0.0034 -0.0024 0.0273 -0.019 0.0156 0.0322 0.022 0.0684 -0.0054 -0.0288 -0.105 0.0337 0.022 0.0688">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7495">
        <HistogramWeakHypothesis predictionValues="-0.0156 0.085 0.0972 0.0815 -0.0049 -0.0205 -0.0679 -0.0283 0.0039 -0.0034 -0.0337 -0.0576 0.0068 -0.0186 0.0566 -0.0151 0.0249">
            <LRDFeature positionX="12" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7319">
        <HistogramWeakHypothesis predictionValues="0.0391 -0.0503 0.0356 0.0552 0.0342 -0.0146 0.0542 -0.0254 0.0635 -0.0864 -0.0249 0.0186 0.0015 0.0532 0.0767 -0.0464 -0.0415">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7598">
        <HistogramWeakHypothesis predictionValues="-0.1558 -0.1719 -0.0586 0.063 0.0752 0.0215 0.001 -0.0171 -0.0352 -0.0029 0.0264 0.0313 0.0073 -0.0415 -0.188 -0.0625 -0.0815">
            <LRDFeature positionX="12" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7715">
        <HistogramWeakHypothesis predictionValues="-0.0713 0.1089 -0.0493 0.1162 0.041 0.0488 0.02 0.0098 0.0078 -0.0195 -0.0112 -0.0625 0.0068 0.0728 0.1113 0.1338 0.1538">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7886">
        <HistogramWeakHypothesis predictionValues="-0.0718 0.0127 0.0049 0.0298 0.0234 0.0601 0.0039 0.0366 0.062 -0.0059 0.0337 0.0498 0.0474 -0.0166 -0.0234 -0.0229 -0.1152">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7749">
        <HistogramWeakHypothesis predictionValues="-0.0674 0.0303 0.0137 -0.0005 -0.0142 -0.0142 0.0317 -0.0552 -0.0039 -0.1069 0.0161 0.0068 0.0723 0.0005 0.0376 0.0986 0.0869">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7837">
        <HistogramWeakHypothesis predictionValues="0.1943 0.1675 0.0977 0.0352 0.0337 0.0107 0.0005 0.042 -0.0864 0.0264 0.0024 -0.0317 0.0317 -0.019 -0.0029 -0.0508 0.1357">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7866">
        <HistogramWeakHypothesis predictionValues="0.0928 0.1396 0.125 0.0254 -0.0381 -0.0337 0.0112 0.0352 0.0381 -0.0264 0.0239 -0.001 0.0083 -0.0151 -0.1206 -0.0776 -0.418">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7852">
        <HistogramWeakHypothesis predictionValues="0.1733 0.0293 0.0352 -0.0313 -0.0649 -0.0508 0.0029 0.0059 0.1191 0.0029 0.0137 0.0513 0.0054 -0.0322 -0.04 -0.0508 -0.0518">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7837">
        <HistogramWeakHypothesis predictionValues="-0.2188 -0.1343 -0.0796 0.0249 0.021 0.0122 0.0356 0.0098 0.0269 0.0195 -0.021 0.0137 0.0078 -0.0054 -0.0898 -0.2388 -0.271">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7939">
        <HistogramWeakHypothesis predictionValues="-0.0015 -0.2534 -0.0527 -0.0396 0.0249 0.0347 -0.0137 -0.0195 0.0464 0.0117 0.0137 0.0391 -0.0464 0.0005 -0.1538 -0.3262 -0.1455">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8027">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.1548 -0.082 -0.0801 0.002 0.0068 -0.0166 -0.0449 0.0537 0.0542 0.0303 0.0474 0.0083 -0.0264 -0.0107 -0.0264 0.0381">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7993">
        <HistogramWeakHypothesis predictionValues="0.209 0.1494 0.1455 0.1191 0.082 0.0698 -0.0132 0.0054 -0.0532 -0.0396 0.0171 -0.0327 -0.0098 -0.0078 -0.0288 -0.0186 0.064">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8062">
        <HistogramWeakHypothesis predictionValues="-0.1343 0.0562 -0.0288 0.0054 0.0107 0.0283 0.021 -0.0273 -0.1123 -0.0078 0.0254 0.0063 0 0.0342 0.1143 0.0962 0.1865">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8003">
        <HistogramWeakHypothesis predictionValues="0.1621 0.0518 -0.0005 -0.0039 -0.0454 -0.0293 0.0566 -0.0264 -0.0752 0.0146 0.0205 0.0283 0.0342 0.0635 0.0474 0.1211 0.0742">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8022">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0479 0.0576 -0.0361 -0.0405 -0.0229 -0.0391 -0.0103 0.0498 0.0254 0.0005 0.0171 0.0044 -0.084 -0.0186 0.0742 0.1934">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8032">
        <HistogramWeakHypothesis predictionValues="-0.0503 -0.0552 -0.0518 -0.1211 -0.0342 0.0269 0.0117 0.0405 0.0698 -0.0303 -0.0464 -0.0254 -0.062 -0.0166 -0.0483 0.0571 0.105">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8037">
        <HistogramWeakHypothesis predictionValues="-0.0513 0.0435 0.0615 0.0518 0.0308 -0.0239 -0.0356 -0.041 -0.0591 -0.0542 -0.0205 -0.0493 0.0269 -0.0029 0.0264 0.0459 0.0161">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8286">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0059 0.0361 -0.0269 0.0488 -0.0044 -0.0054 0.0195 0.0073 -0.0332 0.0171 -0.021 0.0088 -0.0283 0.0439 0.0264 0.3486">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8218">
        <HistogramWeakHypothesis predictionValues="0.0249 -0.0625 -0.0059 0.0503 0.02 -0.022 -0.0332 -0.084 0.0005 -0.0376 -0.0127 0.001 0.0298 0.041 -0.0386 0.0537 0.0688">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8345">
        <HistogramWeakHypothesis predictionValues="-0.0405 -0.0801 -0.0483 -0.0239 -0.0249 -0.02 -0.0073 0.002 -0.0361 0.0503 0.0376 0.0005 -0.002 -0.0464 -0.0654 -0.1235 -0.4102">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8379">
        <HistogramWeakHypothesis predictionValues="-0.1284 -0.1592 -0.0991 0.0068 0.0146 0.0273 0.0039 -0.002 0.0029 0.0044 0.0176 0.0166 -0.0479 -0.1421 -0.1777 -0.3228 -0.1279">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8301">
        <HistogramWeakHypothesis predictionValues="0.1221 0.0962 0.0947 0.0527 0.0337 -0.0137 0.0044 0 0.0332 -0.0376 0.0396 -0.0483 -0.0459 -0.0093 -0.001 0.1436 -0.0181">
            <LRDFeature positionX="22" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8384">
        <HistogramWeakHypothesis predictionValues="-0.0449 -0.0859 -0.0054 0.0063 0.083 0.0068 0.002 -0.0063 0.0059 0.0112 -0.043 -0.0439 -0.0059 0.062 0.1099 0.1987 0.1113">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8467">
        <HistogramWeakHypothesis predictionValues="0.0093 0.1802 0.0322 0.1089 0.0166 0.0132 0.0029 -0.0244 0.0005 -0.042 0.0005 0.0356 0.0933 0.1016 0.103 0.0444 0.0835">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8433">
        <HistogramWeakHypothesis predictionValues="0.147 0.0195 -0.0479 -0.0469 -0.0254 0.001 -0.0059 0.0093 0.0439 -0.0122 0.0249 0.0396 0.0898 0.0537 0.0308 -0.0317 -0.0605">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8647">
        <HistogramWeakHypothesis predictionValues="-0.2944 -0.105 -0.0645 -0.0161 0.0474 0.0459 0.002 -0.0249 0.0229 -0.0337 0.0044 -0.0278 -0.0205 -0.0103 0.0347 0.0532 0.0283">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8462">
        <HistogramWeakHypothesis predictionValues="0.0264 0.0386 0.043 0.0479 0.0386 0.0361 -0.0576 -0.0479 -0.0415 -0.0879 -0.042 -0.0371 -0.02 -0.0093 0.0137 0.04 0.0513">
            <LRDFeature positionX="0" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8433">
        <HistogramWeakHypothesis predictionValues="-0.0146 -0.0557 0.0313 0.021 0.0073 0.0059 -0.0469 0.0024 0.0674 -0.021 -0.0366 0 0.0244 0.1152 0.1479 0.0923 0.0269">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8472">
        <HistogramWeakHypothesis predictionValues="-0.0635 -0.0547 -0.0503 -0.0718 -0.043 -0.0293 0.0293 0.0186 0.0283 0.0269 0.0591 0.021 -0.022 0.0415 -0.0576 -0.063 -0.0903">
            <LRDFeature positionX="0" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8545">
        <HistogramWeakHypothesis predictionValues="0.0361 0.0522 0.0293 -0.0088 -0.0435 -0.0249 -0.0229 -0.0342 -0.0059 -0.0518 -0.0215 0.0059 0.041 0.0347 0.0444 0.0366 0.001">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8618">
        <HistogramWeakHypothesis predictionValues="-0.0103 0.0176 0.147 0.0977 0.1167 -0.0195 -0.0132 -0.0234 0.0195 -0.0303 -0.0039 0.0635 0.0664 0.0659 0.0483 -0.0688 -0.0083">
            <LRDFeature positionX="2" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8535">
        <HistogramWeakHypothesis predictionValues="-0.1216 -0.0405 -0.0127 0.0078 0.0264 -0.0264 -0.002 -0.0269 -0.0249 -0.0259 0.0278 0.0156 0.0264 0.1113 0.1084 0.1587 0.2207">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8501">
        <HistogramWeakHypothesis predictionValues="0.0176 0.0498 0.0205 -0.0098 0.0059 -0.0273 0.0273 -0.0103 0.0068 -0.0342 0.0083 0.02 0.041 0.0156 0.0098 -0.0542 -0.2246">
            <LRDFeature positionX="8" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8452">
        <HistogramWeakHypothesis predictionValues="0.0942 -0.0156 0.0854 0.0498 -0.0503 0.0181 0.0308 0.0005 -0.0181 -0.0249 -0.0649 0.0176 -0.0132 -0.0278 0.0229 0.0435 0.1714">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8447">
        <HistogramWeakHypothesis predictionValues="0.1714 0.0928 0.0435 0.0049 -0.0142 0.0361 0.0024 -0.061 -0.0708 -0.0088 -0.0239 0.0186 0.0015 -0.0488 -0.0239 0.0513 0.0889">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8564">
        <HistogramWeakHypothesis predictionValues="-0.0293 -0.0342 0.0039 0.0029 -0.002 0.0327 0.0537 0.0195 0.0645 -0.04 0.0342 0.0522 -0.0176 -0.0513 -0.0049 -0.0869 -0.0791">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8569">
        <HistogramWeakHypothesis predictionValues="-0.0083 -0.0464 0.0459 0.0483 -0.0229 0.0054 -0.0156 -0.001 0.0044 -0.0171 0.0151 -0.0527 -0.0508 -0.0249 -0.0029 0.0962 0.1836">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8496">
        <HistogramWeakHypothesis predictionValues="0.0205 -0.0015 -0.0117 0.0391 0.0039 -0.0103 0.0322 -0.0049 -0.0322 0.0259 0.0337 -0.0601 -0.0322 0.0522 0.0435 -0.0068 -0.0884">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8647">
        <HistogramWeakHypothesis predictionValues="0.1411 0.0059 0.002 0.0117 -0.0254 0.0063 -0.0103 -0.0283 -0.0049 -0.0093 0.02 -0.0127 0.0127 -0.0703 0.0098 0.0449 0.1484">
            <LRDFeature positionX="16" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8608">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.0278 0.0259 -0.0142 -0.0269 0.0215 -0.0137 -0.0103 0.1318 0.02 -0.0415 0.0151 -0.0361 -0.0562 -0.0171 -0.0649 -0.0498">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8579">
        <HistogramWeakHypothesis predictionValues="0.125 0.0132 -0.0176 -0.0366 0.0068 -0.0186 -0.0605 -0.0376 0.0049 0.0146 0.0112 0.0229 0.0166 0.0728 0.0483 0.0327 -0.0986">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8657">
        <HistogramWeakHypothesis predictionValues="0.042 0 0.0518 0.0718 -0.0239 -0.0166 -0.0063 0.0205 0.0552 -0.0298 -0.02 -0.0376 0.0234 0.0098 -0.0469 0.1226 0.0322">
            <LRDFeature positionX="16" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.875">
        <HistogramWeakHypothesis predictionValues="0.0156 0.0537 -0.019 0.0938 0.0278 0.0049 -0.0142 -0.0034 0.0088 -0.0015 -0.02 0.0229 0.0552 0.0181 -0.0347 -0.3262 -0.3706">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8545">
        <HistogramWeakHypothesis predictionValues="0.0293 0.0186 0.0005 -0.063 0.0093 0.0142 0.0156 -0.0146 -0.0576 -0.0303 0.0156 0.0283 0.0703 0.0527 0.0278 -0.0454 -0.1367">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8623">
        <HistogramWeakHypothesis predictionValues="-0.3745 -0.083 -0.0981 -0.0449 0.0601 0.0264 -0.0044 -0.0088 0.0513 -0.0142 0.0225 0.0244 -0.0288 -0.0254 -0.1455 -0.0342 -0.1343">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.856">
        <HistogramWeakHypothesis predictionValues="-0.0903 0.0713 0.0303 -0.0078 0.0225 0.0171 -0.0396 0.0493 -0.0063 0.0386 -0.0332 -0.0283 -0.0117 -0.0396 -0.0391 -0.0352 -0.0986">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.873">
        <HistogramWeakHypothesis predictionValues="0.1953 0.1465 0.0684 0.0781 0.0117 -0.0215 0.0244 -0.0229 -0.0459 -0.0527 -0.0122 0.0186 0.0303 0.0503 0.0493 0.1382 0.02">
            <LRDFeature positionX="2" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8721">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.1221 -0.0957 -0.0356 -0.0322 0.0269 0.0049 0.0288 0.0068 0.0059 0.019 -0.0054 0.0239 -0.0313 -0.0962 -0.0908 -0.1816">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8706">
        <HistogramWeakHypothesis predictionValues="0.0229 0.1094 0.083 -0.0698 -0.0703 -0.0269 -0.0083 0.0098 -0.0298 0.0532 -0.0015 0.0156 0.0308 0.0508 0.0142 0.0024 -0.0459">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8667">
        <HistogramWeakHypothesis predictionValues="-0.0283 -0.1069 -0.022 0.021 0.0562 0.0088 0.0137 -0.0103 0.1396 -0.0405 0.0049 0.0103 -0.0088 -0.022 -0.0415 0.0229 -0.0107">
            <LRDFeature positionX="16" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8672">
        <HistogramWeakHypothesis predictionValues="-0.0762 0.0078 0.0361 0.0313 -0.0308 -0.043 -0.0845 0.0176 0.0649 0.0557 0.021 0.0229 0.0205 -0.0405 0.0063 -0.0166 -0.0522">
            <LRDFeature positionX="4" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8711">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.0181 0.0508 0.0361 -0.0083 -0.0107 -0.0122 -0.0044 -0.0278 -0.0264 0.064 0.0024 -0.0518 -0.0181 0.0293 0.0024 0.0537">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8862">
        <HistogramWeakHypothesis predictionValues="-0.0591 -0.1055 -0.248 -0.1245 -0.0225 0.0352 0.0371 -0.0054 0.0103 0.0234 -0.0039 -0.0117 -0.0225 -0.0884 -0.082 -0.0835 -0.2515">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8872">
        <HistogramWeakHypothesis predictionValues="0.0503 -0.0083 0.0405 0.0308 0.0146 -0.0068 -0.022 -0.0278 -0.1074 0.002 -0.0205 -0.0024 0.0127 -0.041 -0.0073 -0.0269 0.0757">
            <LRDFeature positionX="20" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8882">
        <HistogramWeakHypothesis predictionValues="-0.2148 -0.0864 0.0049 -0.0142 0.0063 -0.02 0.0293 0.0259 -0.0083 -0.0059 0.0073 -0.0264 -0.0435 0.0288 0.0073 0.1294 0.2363">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8789">
        <HistogramWeakHypothesis predictionValues="-0.1934 -0.2368 -0.0479 -0.041 0.0171 0.0366 0.0098 0.0137 0.043 0.0161 0.0093 -0.0142 -0.0225 -0.0557 0.0161 -0.0439 -0.0479">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8789">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.1465 -0.0303 0.0171 -0.0059 -0.0044 0.0371 -0.019 -0.0728 0.0308 -0.0273 0.0088 0.0459 0.0215 0.0088 -0.042 -0.0947">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8721">
        <HistogramWeakHypothesis predictionValues="0.0391 -0.0259 0.0337 -0.0181 -0.0332 0.0127 0.022 -0.0449 0.0522 0.0532 0.063 0.0063 0.0054 -0.1001 -0.0664 -0.0396 -0.0366">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9043">
        <HistogramWeakHypothesis predictionValues="0.001 0.021 0.0469 0.0459 0.022 0.0068 -0.0151 -0.0078 -0.1025 -0.0068 -0.0161 -0.0381 -0.0029 -0.0474 0.062 0.0493 0.2041">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9106">
        <HistogramWeakHypothesis predictionValues="-0.084 -0.0122 0.0542 0.0244 0.0391 -0.0244 -0.021 -0.0288 -0.0186 -0.0181 -0.0215 -0.0366 -0.0381 -0.0073 0.0298 0.0479 0.0806">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9243">
        <HistogramWeakHypothesis predictionValues="0.2236 0.0835 0.0703 -0.0308 -0.0811 -0.0327 -0.0264 0.0005 0.0322 0.0327 -0.0005 0.0112 -0.0015 -0.0288 -0.0103 0.0356 0.0908">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9287">
        <HistogramWeakHypothesis predictionValues="-0.0474 -0.0239 0.0771 -0.0137 -0.04 0.0229 -0.0229 -0.0244 0.1416 0.001 0.0029 -0.0103 0.0039 0.0137 -0.0112 -0.0063 0.1484">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8965">
        <HistogramWeakHypothesis predictionValues="-0.0664 0.0186 -0.0229 -0.0928 -0.0713 -0.0513 0.0083 0.02 -0.0269 0.0293 0.0483 0.0034 0.0039 -0.0205 0.0054 -0.0288 -0.0669">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9067">
        <HistogramWeakHypothesis predictionValues="-0.0557 -0.04 -0.0313 -0.0039 0.0728 0.0078 0.0161 -0.0059 0.0615 -0.0171 0.0264 -0.0605 0.0444 -0.0562 0.0913 -0.1709 -0.1953">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9185">
        <HistogramWeakHypothesis predictionValues="0.1704 0.0527 -0.0669 -0.0039 -0.0342 -0.0181 0.0059 0.0405 -0.0503 -0.0015 -0.0005 -0.0059 0.0449 0.001 -0.04 -0.1309 -0.1318">
            <LRDFeature positionX="6" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9282">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.0283 0.0039 0.0498 0.0381 0.0391 -0.0522 -0.0044 -0.0352 -0.0117 0.0054 0.0469 0.0161 0.0171 -0.0029 -0.0142 -0.3535">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.917">
        <HistogramWeakHypothesis predictionValues="-0.0542 -0.0366 0.0508 0.0625 0.0107 -0.0337 -0.0181 0.0444 -0.0342 -0.0117 -0.0361 -0.0483 0.0103 0.0273 0.021 0.0342 -0.0342">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9297">
        <HistogramWeakHypothesis predictionValues="-0.0493 -0.0449 -0.0898 0.0103 0.0127 0.0405 -0.0205 0.0127 -0.0366 -0.0229 0.0576 -0.0317 -0.0215 -0.0132 0.0054 0.0635 0.106">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9209">
        <HistogramWeakHypothesis predictionValues="0.0659 -0.0503 -0.0352 0.0942 0.0684 0.0034 -0.0142 -0.0449 -0.0098 0.0195 -0.0088 -0.0259 0.0576 0.0479 0.0962 0.0156 0.0332">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9233">
        <HistogramWeakHypothesis predictionValues="0.1323 0.0195 -0.0181 -0.0176 0.0098 -0.0405 -0.0381 0.0156 -0.0034 0.0098 0.0439 -0.0068 -0.0249 -0.0059 0.0098 -0.0547 0.1289">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9121">
        <HistogramWeakHypothesis predictionValues="-0.146 0.0107 0.0508 0.0562 0.0029 -0.02 0.0117 -0.0313 0.0317 -0.0352 0.0039 -0.0342 0.0156 0.0723 0.02 -0.04 -0.0688">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9277">
        <HistogramWeakHypothesis predictionValues="-0.0732 -0.1113 -0.0566 -0.0259 -0.0234 -0.0684 -0.0073 0.0176 0.0015 0.0269 0.0293 0.0259 0.0142 -0.0166 0.0044 -0.0708 -0.0259">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9326">
        <HistogramWeakHypothesis predictionValues="0.0293 0.0117 0.0527 0.0366 0.0571 0.0142 -0.0181 -0.0415 0.0156 -0.0127 0.0103 0.0532 0.0132 0.0229 -0.0459 -0.1987 -0.147">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9307">
        <HistogramWeakHypothesis predictionValues="-0.1577 0.041 0.0483 0.1611 0.0317 -0.0459 0.0088 0.0112 -0.0054 -0.0103 -0.0103 -0.0049 0.0093 -0.0283 -0.02 -0.0825 -0.0757">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9175">
        <HistogramWeakHypothesis predictionValues="-0.1074 -0.0293 -0.0737 -0.0522 -0.0054 0.0166 -0.0073 0.019 0.0386 0.0391 0.0132 -0.0098 0.0029 -0.0693 -0.0684 -0.1353 -0.0713">
            <LRDFeature positionX="8" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9331">
        <HistogramWeakHypothesis predictionValues="-0.1265 -0.1396 -0.0684 0.0303 -0.0151 0.0112 -0.0181 -0.0005 -0.0205 0.0215 0.0176 0.0117 0.0117 -0.0679 -0.1167 -0.2388 -0.2085">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9409">
        <HistogramWeakHypothesis predictionValues="0.0605 0.0625 -0.0273 -0.0259 0.0063 0.0151 0.0122 -0.0112 0.0947 -0.0381 -0.0098 -0.0415 -0.0088 0.0142 -0.0283 0.1064 0.0879">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9507">
        <HistogramWeakHypothesis predictionValues="0.2734 0.1074 0.0474 -0.0332 -0.0337 -0.0181 -0.0151 -0.001 -0.0376 0.021 0.0063 -0.0088 0.0239 -0.0186 -0.0063 0.1143 -0.1353">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9517">
        <HistogramWeakHypothesis predictionValues="-0.2368 -0.0498 -0.0542 -0.0073 0.0298 -0.0151 0.0029 0.0313 -0.0249 0.021 -0.0127 0.0244 -0.0483 -0.043 -0.0151 -0.1191 -0.167">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9297">
        <HistogramWeakHypothesis predictionValues="-0.1528 0.0093 0.0215 0.0078 0.0459 0.0156 0.0073 -0.042 0.1152 0.0068 -0.0239 -0.0063 0.0488 0.0073 0.0508 0.0508 0.0972">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9346">
        <HistogramWeakHypothesis predictionValues="-0.1011 -0.0239 -0.0234 -0.0088 0.002 0.0029 0.0049 0.0479 0.0747 0.043 0.0083 0.0435 -0.0425 -0.0449 -0.0703 -0.0391 -0.0854">
            <LRDFeature positionX="16" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9341">
        <HistogramWeakHypothesis predictionValues="0.0566 0.0376 0.0059 -0.0078 -0.0195 -0.0112 -0.0571 -0.0269 0.0117 -0.0049 -0.0073 -0.0088 -0.0137 -0.0068 -0.0244 0.0527 0.1333">
            <LRDFeature positionX="12" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9409">
        <HistogramWeakHypothesis predictionValues="-0.1055 0.0571 0.0205 0.0596 0.041 -0.0229 -0.0337 0.0005 0.021 0.0093 0.0039 -0.0317 0.0015 0.0747 0.0972 0.1182 -0.0977">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9375">
        <HistogramWeakHypothesis predictionValues="-0.0493 0.0361 0.04 -0.0186 -0.0327 -0.0254 0.0073 -0.0088 -0.001 0.0674 -0.0049 0.0742 0.0259 -0.0234 -0.0718 -0.1226 -0.2339">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9395">
        <HistogramWeakHypothesis predictionValues="0.0649 0.04 0.0581 -0.0322 0.0093 0.0063 -0.0249 -0.0347 -0.0161 -0.0337 -0.0293 -0.0298 0.0088 0.0361 0.061 0.1357 0.0396">
            <LRDFeature positionX="2" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9409">
        <HistogramWeakHypothesis predictionValues="-0.1167 -0.0239 -0.0669 0.042 -0.0176 -0.0688 -0.0278 0.0552 0.0122 0.0293 -0.0117 -0.0044 -0.0547 -0.02 -0.0405 -0.0601 -0.0884">
            <LRDFeature positionX="24" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9434">
        <HistogramWeakHypothesis predictionValues="-0.1392 -0.0088 -0.0029 0.0459 -0.0073 0.0283 0.0508 -0.0562 -0.0107 -0.0698 -0.0132 0.022 0.0161 0.0347 0.0156 0.0024 -0.0278">
            <LRDFeature positionX="2" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9482">
        <HistogramWeakHypothesis predictionValues="-0.0522 0.0181 0.0396 -0.0088 -0.0146 -0.0068 -0.0117 -0.0029 -0.0405 0.0762 0.0063 0.0176 0.0142 -0.043 -0.1196 -0.1079 -0.1587">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9497">
        <HistogramWeakHypothesis predictionValues="-0.061 -0.0352 -0.0386 0.0112 0.0093 0.0181 0.0366 -0.0068 0.1563 0.0186 -0.0381 0.0254 -0.0146 -0.0127 -0.0249 -0.0093 -0.0347">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9668">
        <HistogramWeakHypothesis predictionValues="0.207 0.2031 0.0972 0.0068 0.0088 -0.0059 -0.0068 0.0088 -0.0225 0.0093 -0.0259 -0.0386 -0.0161 -0.0044 0.1528 0.25 0.1045">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9692">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.0576 0.0391 0.0239 0.0215 -0.0093 0 -0.0288 0.1445 -0.0234 0.0435 -0.0093 0.0005 0.0015 -0.0264 -0.0005 0.0254">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9663">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.1196 -0.0908 -0.0513 -0.0146 0.0405 0.0288 -0.0088 -0.0313 -0.0205 0.0278 -0.0073 0.0112 -0.0146 -0.0581 -0.1587 -0.1924">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9644">
        <HistogramWeakHypothesis predictionValues="-0.0327 -0.082 -0.0259 -0.0366 0.0098 0.0176 0.0396 0.0288 0.0288 0.0107 0.0156 0.0337 0.0078 0.02 0.0151 -0.0747 -0.0703">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9717">
        <HistogramWeakHypothesis predictionValues="-0.1284 -0.1646 -0.0239 -0.0972 -0.0322 0.0146 0.0229 0.001 -0.0029 0.0073 0.0107 0.0308 -0.0332 -0.0342 -0.019 -0.0903 -0.0347">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9727">
        <HistogramWeakHypothesis predictionValues="0.1987 0.0249 0.0532 0.0811 0.0356 0.002 0.0044 -0.0083 -0.0166 -0.0156 -0.0044 -0.0083 -0.0205 0.0112 0.1196 0.1348 -0.0532">
            <LRDFeature positionX="16" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9697">
        <HistogramWeakHypothesis predictionValues="-0.0391 -0.0249 0.0049 0.0308 0.0381 0.0625 -0.0063 0.0386 -0.0156 0.0078 -0.0137 0.0132 -0.0444 -0.0234 -0.0669 0.0278 0.0864">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9712">
        <HistogramWeakHypothesis predictionValues="-0.0181 0.0537 0.0391 0.0547 0.0073 -0.04 0 -0.0439 -0.0415 -0.0225 -0.0405 -0.0376 -0.0332 -0.0034 0.0459 0.0088 0.0317">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9712">
        <HistogramWeakHypothesis predictionValues="-0.0698 -0.0381 -0.0156 0.0493 0.0391 -0.0459 -0.0156 -0.0024 -0.0259 -0.0479 -0.0103 0.0063 0.061 0.0381 0.0283 -0.0234 -0.127">
            <LRDFeature positionX="10" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9595">
        <HistogramWeakHypothesis predictionValues="0.0283 -0.0532 -0.0894 -0.0566 -0.0146 0.0161 0.0337 0.0137 -0.0352 0.0049 0.0034 -0.021 -0.0015 -0.1001 0.0415 0.0923 0.1489">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9653">
        <HistogramWeakHypothesis predictionValues="-0.0522 -0.0596 0.0229 0.0586 0.0571 0.0703 0.0024 -0.0317 -0.0586 0.0034 -0.0166 -0.0034 0.0342 0.0391 0.1069 -0.0928 -0.2573">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9771">
        <HistogramWeakHypothesis predictionValues="-0.1978 -0.2983 -0.1279 -0.0376 0.0137 0.0405 0.0264 0.0034 0.0073 -0.0024 0.0015 -0.0054 -0.019 -0.0459 -0.1421 0.0195 -0.1274">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9717">
        <HistogramWeakHypothesis predictionValues="-0.0313 -0.0625 -0.1426 -0.0776 -0.0874 -0.0151 0.0342 -0.0146 -0.0195 0.0269 0.0283 -0.0044 0.0049 -0.0083 -0.0234 0.0205 -0.0576">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.978">
        <HistogramWeakHypothesis predictionValues="0.0874 -0.0176 -0.0073 -0.0122 -0.0103 -0.0098 -0.0059 -0.0166 0.1484 0.002 0.0186 0.0659 0.0386 0.0151 0.0464 0.229 0.208">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9756">
        <HistogramWeakHypothesis predictionValues="-0.0239 -0.0679 -0.0391 -0.0205 -0.0083 0.0356 0.0415 0.0371 -0.0034 -0.0078 0.0186 0.042 0.0283 -0.002 -0.0024 -0.0547 -0.0942">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9741">
        <HistogramWeakHypothesis predictionValues="-0.0044 -0.0508 -0.0513 -0.0791 -0.042 0.0059 -0.0176 0.0337 0.062 -0.002 0.0337 0.0195 0.0181 -0.0396 -0.0684 -0.0854 -0.042">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9712">
        <HistogramWeakHypothesis predictionValues="0.0313 -0.105 -0.2412 -0.0571 -0.1035 -0.0347 0.0117 0.0205 -0.0264 -0.0073 0.0317 0.0181 -0.0283 -0.0376 -0.147 -0.0762 0.0728">
            <LRDFeature positionX="0" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9785">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.0605 -0.1021 -0.1128 -0.0503 -0.0078 0.0298 0.019 -0.0044 0.0156 0.0137 -0.0234 -0.0181 -0.0034 -0.083 -0.0825 -0.0508">
            <LRDFeature positionX="14" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9702">
        <HistogramWeakHypothesis predictionValues="-0.0522 -0.0439 -0.0293 -0.0107 0.0298 0.0005 0.0337 0.0449 0.0142 0.0171 0.0391 0.0337 0.0332 -0.0947 -0.0381 -0.0952 -0.0029">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9741">
        <HistogramWeakHypothesis predictionValues="0.0435 -0.0049 0.0542 0.0571 0.0313 0.0244 0.0161 0 0.0645 -0.019 0.0225 -0.0195 -0.0732 -0.0542 -0.0483 0.0737 0.1709">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9858">
        <HistogramWeakHypothesis predictionValues="0.1143 -0.0449 -0.0547 -0.0273 -0.0117 -0.0029 0.0215 0.0806 0.002 0.0596 -0.0142 -0.0049 -0.0103 -0.0156 -0.0469 -0.0005 0.0625">
            <LRDFeature positionX="10" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9829">
        <HistogramWeakHypothesis predictionValues="-0.2285 -0.1128 -0.0718 0.0244 0.0186 -0.0332 -0.0273 0.0288 -0.002 0.0273 0.0073 0.0425 -0.0234 -0.0112 -0.0308 -0.166 -0.0713">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9873">
        <HistogramWeakHypothesis predictionValues="-0.0957 -0.0454 0.0303 0.0317 -0.0059 -0.0132 -0.0273 0.0034 0.0049 0.0562 0.0303 -0.0049 -0.063 -0.0425 -0.0605 0.001 0.0649">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9912">
        <HistogramWeakHypothesis predictionValues="-0.0654 0.0601 0.0518 -0.0078 0.0039 -0.0054 -0.0146 0.0151 0.0205 -0.0415 -0.0117 -0.0332 -0.0156 -0.0244 0.0156 -0.019 0.1343">
            <LRDFeature positionX="8" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9941">
        <HistogramWeakHypothesis predictionValues="-0.0425 0.0225 -0.0112 0.001 -0.0137 0.0029 -0.0313 0.0171 0.0396 0.0547 -0.0352 0.0068 0.0103 -0.0063 -0.0459 0.0269 0.0967">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9971">
        <HistogramWeakHypothesis predictionValues="-0.1563 -0.1675 -0.0654 0.0073 0.022 -0.0171 0.041 0.0088 -0.0205 -0.0308 -0.0269 -0.0361 0.0229 0.0396 0.0005 0.1099 0.1992">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9971">
        <HistogramWeakHypothesis predictionValues="0.0107 0.0908 0.0459 0.0122 -0.0513 -0.0376 -0.0151 0.0132 -0.0049 0.0034 -0.0259 -0.0098 0.0234 0 0.0469 0.1206 0.0293">
            <LRDFeature positionX="20" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9995">
        <HistogramWeakHypothesis predictionValues="-0.0586 -0.2695 -0.127 -0.042 -0.0293 -0.0142 0.0229 -0.0034 0.002 0.0396 0.0273 -0.0244 -0.0435 -0.0205 -0.0288 -0.084 -0.0283">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9951">
        <HistogramWeakHypothesis predictionValues="0.0518 -0.0166 -0.041 -0.0078 0.0078 0.02 0.022 0.0054 0.0171 -0.0498 -0.0762 -0.0083 0.0308 0.1611 0.0356 -0.0063 0.145">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0098">
        <HistogramWeakHypothesis predictionValues="0.061 0.0254 -0.0063 0.0405 0.0166 -0.0264 0.02 -0.0142 0.0342 -0.0308 -0.0195 -0.0083 0.0181 0.0566 -0.0112 0.146 0.2441">
            <LRDFeature positionX="20" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0181">
        <HistogramWeakHypothesis predictionValues="-0.0073 0.0044 0.0439 0.0298 0.001 0.0273 -0.0078 0.0103 0.0415 0.0078 -0.0313 -0.0264 -0.0698 -0.0298 0.0093 0.0889 0.2939">
            <LRDFeature positionX="0" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0171">
        <HistogramWeakHypothesis predictionValues="0.0298 -0.04 -0.0474 -0.0244 -0.0503 -0.0034 0.0332 0.0088 0.083 0.0024 0.0088 0.0371 0.0107 -0.0352 -0.0493 -0.0645 0.0127">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0093">
        <HistogramWeakHypothesis predictionValues="-0.0127 0.0308 0.0156 -0.0249 -0.0347 0.001 0.0352 0.0195 -0.0015 0.002 0.0439 -0.0298 -0.0571 -0.0522 -0.0234 -0.0786 -0.0854">
            <LRDFeature positionX="4" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0181">
        <HistogramWeakHypothesis predictionValues="0.0684 0.0103 0.019 -0.0005 -0.0488 0.0269 0.0088 0.0283 -0.0337 0.0034 -0.0015 -0.0088 -0.043 0.0483 0.0791 0.0874 0.0566">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0303">
        <HistogramWeakHypothesis predictionValues="-0.0469 0.0552 0.0474 0.019 -0.0049 -0.0459 -0.019 0.0132 0.0366 -0.0059 0.0313 -0.0068 -0.001 -0.0176 -0.0391 0.0015 -0.2441">
            <LRDFeature positionX="20" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.021">
        <HistogramWeakHypothesis predictionValues="0.0151 -0.0649 -0.0811 -0.002 -0.0073 0.0503 0.0625 0.0317 0.0029 -0.0195 -0.0015 0.0005 -0.0093 0.0293 0.0137 -0.0254 -0.0522">
            <LRDFeature positionX="8" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0151">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.0132 -0.0024 0.0313 0.0269 0.0298 0.0273 0.0176 0.0381 0.0063 -0.0288 -0.0225 -0.0293 -0.04 0.0303 0.0259 0.0278">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0176">
        <HistogramWeakHypothesis predictionValues="0.0781 -0.104 -0.0239 0.0449 0.0386 0.0117 -0.0347 0.0229 -0.0083 0.0049 0.0078 -0.0034 -0.0137 -0.0039 -0.0503 0.0049 0.1172">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0112">
        <HistogramWeakHypothesis predictionValues="0.0859 -0.0039 -0.0679 0.0044 -0.0259 -0.0044 0.0059 -0.0171 0.019 0.0381 -0.0088 0.0161 -0.0317 0.0396 0.0713 -0.0332 -0.04">
            <LRDFeature positionX="24" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0176">
        <HistogramWeakHypothesis predictionValues="0.1548 0.0938 0.0811 0.0669 0.0557 -0.0034 -0.0142 0.0029 0.1045 -0.0366 0.0103 0.0063 -0.0112 -0.0156 -0.1196 -0.0269 -0.0869">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0229">
        <HistogramWeakHypothesis predictionValues="0.1323 0.0132 0.0278 0.0142 -0.0205 0.001 -0.0132 -0.0342 -0.0078 0.0073 -0.0249 -0.001 -0.021 0.0215 0.0908 0.0264 0.0464">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0264">
        <HistogramWeakHypothesis predictionValues="0.3315 0.0601 0.0176 -0.0166 0.0186 -0.0293 -0.0117 -0.0073 0.0176 -0.0151 0.0332 0.0068 -0.0132 -0.0181 0.0234 0.0552 0.0986">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0264">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.083 -0.0542 -0.0112 -0.0186 0.0425 0.0293 0.02 -0.0356 -0.0088 0.0024 0.001 -0.0332 0.0332 0.0361 -0.1548 -0.0342">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0308">
        <HistogramWeakHypothesis predictionValues="-0.0747 -0.0869 -0.0098 0.0337 -0.0225 0.0098 -0.0122 -0.0225 -0.0635 -0.001 0.0327 0.0288 0.0063 -0.0127 -0.1201 -0.2031 -0.1211">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0342">
        <HistogramWeakHypothesis predictionValues="0.0513 0.0537 -0.0313 -0.0288 0.0142 0.0508 -0.042 0.0093 0.0103 -0.0024 -0.0674 0.0093 0.0146 0.02 -0.0137 0.0688 0.0322">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0264">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.0825 -0.1396 -0.022 -0.0625 -0.0283 -0.0049 -0.0161 0.0156 0.0112 0.0298 0.0225 -0.041 -0.0249 -0.0308 -0.0942 -0.0908">
            <LRDFeature positionX="20" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0332">
        <HistogramWeakHypothesis predictionValues="-0.2197 -0.0796 -0.0913 -0.0391 0.0127 0.0366 0 -0.0044 -0.0146 0.0381 0.0044 -0.0151 -0.0112 -0.0308 -0.001 -0.0537 -0.1616">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0161">
        <HistogramWeakHypothesis predictionValues="-0.0898 -0.0576 -0.0366 0.0186 0.0181 0.0225 0.0386 0.0361 0.0068 0.0171 0.0103 0.019 0.0371 0.0127 -0.021 -0.0498 -0.0898">
            <LRDFeature positionX="14" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0234">
        <HistogramWeakHypothesis predictionValues="0.0625 -0.0034 0.0024 0.0059 -0.0112 0.0063 0.0156 -0.0186 0.0225 -0.0044 -0.0259 -0.0195 -0.0234 0.0034 0.0854 0.1436 0.1543">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0278">
        <HistogramWeakHypothesis predictionValues="0.0327 -0.0059 0.0459 -0.0352 -0.0435 -0.0327 -0.001 0.0161 -0.0103 0.0288 0.0103 -0.0249 -0.0093 0.0693 0.0078 -0.1855 -0.0396">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0332">
        <HistogramWeakHypothesis predictionValues="0.0435 0.1577 0.0757 0.0615 0.0083 -0.0254 -0.0415 -0.0391 -0.0078 0.0229 0.0288 0.0112 0.0293 0.0269 0.0083 0.021 -0.0225">
            <LRDFeature positionX="2" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0322">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0337 -0.0703 -0.0488 -0.0332 -0.0352 -0.0244 0.0054 0.0459 0.0313 0.0166 -0.0039 -0.0244 -0.0801 -0.1279 -0.1665 -0.085">
            <LRDFeature positionX="4" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0386">
        <HistogramWeakHypothesis predictionValues="0.0786 0.0518 0.127 0.1133 0.021 -0.0313 0.0112 0.0005 -0.0356 -0.0103 -0.0396 0.0063 0.0132 0.0322 0.0469 0.063 0.0264">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0078">
        <HistogramWeakHypothesis predictionValues="-0.0894 -0.1406 -0.165 -0.0977 -0.0156 0.0088 -0.0479 -0.0322 0.0088 0.0225 0.041 0.0015 -0.0244 -0.0483 0.0244 -0.104 -0.207">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0303">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.0698 0.0322 0.0225 -0.041 -0.0112 0.0161 -0.0054 0.0522 -0.0054 0.0127 -0.0127 -0.0107 -0.0347 -0.0166 0.0615 0.2021">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0288">
        <HistogramWeakHypothesis predictionValues="0.2012 0.041 -0.0034 -0.0161 -0.0488 -0.0503 -0.0332 0.0293 0.0283 0.0269 0.0034 -0.0005 -0.0181 0.0591 -0.0649 0.0415 0.0508">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0303">
        <HistogramWeakHypothesis predictionValues="0.043 -0.0474 -0.0479 0.0103 0.0195 0.0396 -0.0034 -0.019 -0.0122 -0.0352 0.0234 0.0273 0.0537 -0.0532 -0.1348 -0.1836 -0.0479">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0283">
        <HistogramWeakHypothesis predictionValues="0.0229 0.0498 0.0425 -0.0176 -0.001 -0.0376 -0.0132 -0.0498 0.0049 -0.0278 -0.0186 -0.0249 -0.0303 -0.0225 0.0029 -0.0195 0.0864">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0234">
        <HistogramWeakHypothesis predictionValues="0.042 0.0376 0.0298 0.0303 -0.0269 -0.0327 -0.0581 -0.0596 0.0229 -0.0684 -0.0146 -0.0107 0.0347 0.0269 0.02 -0.0171 0.0088">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0244">
        <HistogramWeakHypothesis predictionValues="0.1021 -0.0024 -0.022 -0.0151 -0.0435 -0.0029 0.0146 0.0449 0.0625 0.0405 -0.0176 0.0078 -0.0225 0.0063 -0.0166 -0.0044 -0.1978">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.02">
        <HistogramWeakHypothesis predictionValues="-0.0127 -0.1055 -0.0693 -0.02 -0.0493 -0.0293 0.0293 0.0273 -0.0356 0.0151 0.0254 -0.022 0.0049 -0.0254 -0.1362 -0.2534 -0.1172">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0405">
        <HistogramWeakHypothesis predictionValues="0.2178 0.0718 0.041 0.0078 0.0093 -0.0117 -0.0073 0.0132 0.0161 -0.0239 -0.0269 -0.021 -0.0293 -0.0039 -0.0151 0.0347 0.0278">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0488">
        <HistogramWeakHypothesis predictionValues="-0.0103 0.0112 0.0093 -0.0317 -0.0054 -0.0273 0.0166 0.0376 0.0225 -0.0044 -0.0024 0.0435 0.083 0.0054 0.0845 -0.1348 -0.167">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0527">
        <HistogramWeakHypothesis predictionValues="0.1074 0.165 0.0723 0.061 0.0337 -0.0166 0.0024 -0.0127 -0.0474 -0.0029 0.0063 -0.0376 -0.0283 0.0205 0.043 0.2212 0.1772">
            <LRDFeature positionX="10" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0518">
        <HistogramWeakHypothesis predictionValues="-0.0483 0.0723 0.0615 0.0864 0.0439 -0.0088 -0.0313 0.002 0.0981 -0.0239 0.0073 -0.0068 -0.02 0.0098 0.0801 0.0703 -0.1226">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0356">
        <HistogramWeakHypothesis predictionValues="-0.002 0.0278 0.0073 -0.0103 0.0034 0.0088 0.0259 0.0078 -0.04 -0.0171 -0.0693 -0.0342 0.0054 -0.0376 0.1465 0.0195 0.1245">
            <LRDFeature positionX="22" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0273">
        <HistogramWeakHypothesis predictionValues="-0.0718 -0.0903 -0.104 -0.0405 -0.0605 -0.0205 0.0132 0.0313 -0.0303 0.0146 0.0342 0.0039 -0.0029 -0.0337 -0.1494 -0.2017 -0.0703">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0396">
        <HistogramWeakHypothesis predictionValues="0.0313 0.0063 0.0259 0.0405 -0.0313 -0.0239 0.0205 0.0347 -0.0688 -0.0073 -0.0303 -0.0171 0.0454 0.0537 -0.0088 -0.1294 -0.0737">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0464">
        <HistogramWeakHypothesis predictionValues="0.0146 0.0752 0.0049 0.0273 -0.0298 -0.021 -0.0317 -0.0098 0.0049 -0.0332 -0.0415 -0.0034 -0.0278 -0.0073 -0.0044 0.0703 -0.0649">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.042">
        <HistogramWeakHypothesis predictionValues="-0.2104 -0.0376 0.0146 0.0396 0.0029 0.0093 0.0078 -0.0288 -0.0649 0.0352 0.0259 -0.0098 0.0083 -0.0693 0.0117 -0.0474 0.0859">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0542">
        <HistogramWeakHypothesis predictionValues="-0.1685 -0.0034 -0.0752 -0.0762 -0.0522 0.0005 0.0337 -0.0029 -0.0356 0.0464 0.0093 -0.0024 0.0283 -0.0034 -0.0376 -0.0386 -0.0962">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0522">
        <HistogramWeakHypothesis predictionValues="0.0806 0.0713 0.0796 0.0112 -0.042 -0.0063 0.0186 -0.0034 -0.0117 0.019 -0.0308 -0.0244 -0.0132 0.0088 0.0352 0.0352 0.0742">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0464">
        <HistogramWeakHypothesis predictionValues="-0.0029 -0.0366 -0.0225 0.0273 0.0493 0.0176 0.0146 -0.0537 -0.0664 -0.0366 0.0288 0.0005 -0.0171 0.0024 0.0034 0.0493 -0.0234">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0581">
        <HistogramWeakHypothesis predictionValues="0.0425 -0.2617 -0.0566 0.0425 0.0278 -0.0122 -0.0117 -0.0068 -0.0562 0.0283 0.0405 -0.0181 -0.02 -0.0054 -0.0557 -0.0566 0.0039">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0522">
        <HistogramWeakHypothesis predictionValues="-0.2417 -0.0435 -0.0386 -0.0513 -0.0146 -0.02 -0.0103 0.0283 0.0703 0.0146 -0.0059 0.0146 0 0.0088 -0.0566 -0.0933 -0.165">
            <LRDFeature positionX="6" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0479">
        <HistogramWeakHypothesis predictionValues="-0.0884 -0.0156 -0.02 -0.0049 0.0454 0.0068 -0.022 0.0679 -0.0425 0.0352 -0.021 0.0044 0.0127 -0.0581 -0.0859 -0.0015 0.0361">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0493">
        <HistogramWeakHypothesis predictionValues="0.0479 0.0415 -0.0117 -0.0376 -0.0239 -0.0166 -0.0176 0.0054 0.0898 0.0112 0 0.0186 -0.0454 -0.0063 0.0361 0.0786 0.1948">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0337">
        <HistogramWeakHypothesis predictionValues="0.0649 -0.0405 -0.0269 0.0557 0.0449 0.0117 -0.0322 -0.0225 -0.0527 -0.0396 0.0181 0.0322 0.0332 0.0645 -0.0078 -0.0527 -0.0444">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0347">
        <HistogramWeakHypothesis predictionValues="0.0449 0.0322 0.0259 -0.0044 -0.0464 -0.0435 -0.0522 -0.0327 -0.0283 0.0161 -0.0244 -0.02 0.0054 0.0273 0.0332 0.0679 0.1138">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0483">
        <HistogramWeakHypothesis predictionValues="0.0669 0.0459 0.0049 0.0229 -0.0161 -0.0225 -0.0068 -0.021 0.0039 -0.0483 -0.0269 -0.0049 -0.0112 0.0132 0.001 0.0698 0.0405">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0532">
        <HistogramWeakHypothesis predictionValues="-0.1177 -0.0918 -0.1016 -0.0615 -0.0259 0.0068 0.0249 0.0386 -0.0444 0.001 -0.0469 -0.0234 -0.0093 0.0508 0.0762 0.0698 0.0854">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.061">
        <HistogramWeakHypothesis predictionValues="0.0024 -0.0444 -0.0054 -0.0078 0.0308 0 -0.0264 0.0293 0.0249 0.0103 0.0571 0.043 0 -0.042 -0.0337 -0.0747 0.0303">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0654">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0425 -0.0273 0.0317 -0.002 -0.0039 0.0405 -0.0098 0.0356 -0.0005 0.0283 0.0034 -0.0659 -0.0054 0.0073 -0.0835 0.0146">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0522">
        <HistogramWeakHypothesis predictionValues="0.1074 0.0078 0.0225 0.0103 -0.0264 -0.0483 -0.0381 -0.0474 0.0117 0.0264 -0.0283 -0.0308 -0.0449 0.0093 0.0303 0.0337 0.0688">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0728">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.0752 -0.0015 0.0117 0.0132 0.0288 0.0313 0.0107 -0.0059 -0.0132 -0.0234 0.0225 0.0039 0.0161 -0.0088 0.0034 -0.0171">
            <LRDFeature positionX="24" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0703">
        <HistogramWeakHypothesis predictionValues="-0.0757 0.106 -0.0122 -0.0557 -0.0542 -0.0698 0.0498 0.0249 -0.0288 -0.0127 0.0244 -0.0283 0.0122 0.0112 0.0171 -0.0039 0.0249">
            <LRDFeature positionX="20" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0811">
        <HistogramWeakHypothesis predictionValues="0.0674 0.0771 0.0435 0.0244 -0.021 -0.0273 -0.0024 -0.0049 -0.0288 -0.0146 -0.0112 -0.0146 -0.0112 0.0127 0.0801 0.0815 0.167">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0874">
        <HistogramWeakHypothesis predictionValues="-0.1104 -0.2295 -0.0425 -0.02 -0.0376 0.0098 0.0254 0.0117 0.0459 0.0303 -0.0078 0.0151 0.0112 -0.0391 -0.0332 0.0088 0.0068">
            <LRDFeature positionX="14" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.082">
        <HistogramWeakHypothesis predictionValues="0.0459 0.061 0.0078 0.0034 -0.0347 -0.0474 -0.0054 -0.0337 -0.0078 0.0137 -0.0234 -0.0088 -0.019 0.0059 0.0669 0.02 -0.0781">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0781">
        <HistogramWeakHypothesis predictionValues="-0.0698 -0.0361 -0.0522 -0.0386 0.0439 -0.0005 0.0352 0.0317 -0.0376 0.0156 -0.0049 0.0034 -0.0122 -0.0659 0.0215 -0.0313 -0.001">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0815">
        <HistogramWeakHypothesis predictionValues="0.0825 -0.0635 0.0259 0.0254 0.064 0.0161 0.0127 -0.0352 -0.0132 -0.0195 0.0215 -0.0186 -0.0205 -0.0176 -0.0078 0.1553 0.1328">
            <LRDFeature positionX="22" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0781">
        <HistogramWeakHypothesis predictionValues="-0.0542 0.0151 0.0654 0.0181 -0.0244 -0.0195 -0.0112 -0.022 -0.041 -0.0039 -0.0479 -0.0068 -0.0313 0.0098 0.0381 0.0513 0.022">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0737">
        <HistogramWeakHypothesis predictionValues="0.082 -0.0664 -0.0234 -0.0068 -0.0005 0.0107 -0.0039 -0.0039 -0.0151 -0.0229 -0.0093 0.0024 0.0083 0.0361 0.0371 -0.0059 -0.1157">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0654">
        <HistogramWeakHypothesis predictionValues="0.0234 -0.1016 -0.0112 -0.041 -0.0205 -0.0068 -0.0332 0.0283 0.0435 0.0313 0.0034 0.0405 0.0117 -0.0439 -0.0669 -0.0459 -0.0498">
            <LRDFeature positionX="22" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0654">
        <HistogramWeakHypothesis predictionValues="-0.0327 0.0161 0.043 -0.0068 -0.0752 0.0034 -0.0083 0.0479 0.0186 0.0405 -0.0259 0 -0.0635 -0.0278 -0.0078 0.0454 0.0244">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0654">
        <HistogramWeakHypothesis predictionValues="0.1665 0.0054 -0.0586 -0.0381 -0.0522 -0.0181 0.0117 0.0195 -0.0591 0.04 0.0142 0.0068 -0.0137 -0.0313 -0.0366 -0.0996 0.0107">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0703">
        <HistogramWeakHypothesis predictionValues="-0.0488 -0.0459 0.0313 0.0142 -0.0591 -0.0005 0.0137 -0.0049 -0.0732 0.0083 0.0396 0 0.0215 -0.0083 -0.104 -0.1772 -0.0439">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0752">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.0142 0.0483 -0.0239 -0.0083 0.041 -0.0063 0.0171 0.0107 -0.0137 -0.0542 -0.0186 0.0522 0.0005 0.0449 -0.0488 -0.1333">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0869">
        <HistogramWeakHypothesis predictionValues="0.0635 0.0815 0.0605 0.0342 0.001 -0.0415 -0.0054 -0.0386 0.0625 0.0112 0.0259 0.0098 0.0127 -0.0078 -0.0156 -0.0151 -0.0845">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0845">
        <HistogramWeakHypothesis predictionValues="-0.103 -0.0566 -0.0825 -0.0439 0.0166 -0.0063 0.0239 -0.0112 0.0894 -0.019 -0.0078 -0.0044 0.0005 0.0156 -0.0127 -0.0566 -0.1299">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0815">
        <HistogramWeakHypothesis predictionValues="0.2178 0.0928 0.0615 -0.082 -0.04 -0.0142 0.0024 0.0161 -0.0317 -0.0151 0.0049 0.0356 -0.0137 -0.0142 -0.0303 -0.0781 0.1577">
            <LRDFeature positionX="18" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.085">
        <HistogramWeakHypothesis predictionValues="-0.0933 0.04 0.104 0.0425 0.0361 0.0078 -0.0083 0.0005 0.0093 -0.022 -0.0508 -0.0176 0.0332 0.0415 0.0967 0.0181 -0.126">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0884">
        <HistogramWeakHypothesis predictionValues="-0.1157 -0.0464 -0.0854 -0.0742 -0.0054 -0.0317 -0.0103 0.0034 0.0322 0.0264 0.0078 -0.0112 -0.022 -0.0352 -0.0884 -0.2163 -0.1353">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0854">
        <HistogramWeakHypothesis predictionValues="-0.0894 0.0444 0.0215 -0.0098 0.0361 0 -0.0117 0 -0.0552 0.0151 -0.0366 0.0488 -0.0044 0.0396 0.0322 -0.0454 -0.1538">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0947">
        <HistogramWeakHypothesis predictionValues="-0.0669 0.0479 0.0371 0.0259 -0.0244 -0.0273 -0.0005 0.0669 -0.0288 -0.0107 0.022 -0.0181 -0.0161 0.0093 -0.0288 0.0137 -0.0742">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1055">
        <HistogramWeakHypothesis predictionValues="0.1621 0.187 0.063 0.0054 0.0205 -0.0464 0.0371 0.0107 -0.0278 0.0044 0.0039 -0.0205 -0.0278 -0.0391 -0.0122 0.0176 0.0869">
            <LRDFeature positionX="12" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0933">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.042 -0.0674 -0.0376 -0.0435 0.0176 0.0337 0.0093 -0.0381 0.0176 0.0103 -0.0337 0.002 -0.0425 0.061 -0.1313 0.1729">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0879">
        <HistogramWeakHypothesis predictionValues="0.0869 0.083 0.04 -0.0337 -0.0122 0.0063 0.0005 -0.0293 0.021 -0.0508 0.0132 -0.0176 -0.0176 0.0073 0.0396 0.0273 -0.0366">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0923">
        <HistogramWeakHypothesis predictionValues="0.1831 0.1187 0.022 0.0239 -0.0151 0.0005 0.0098 0.0088 0.0063 -0.0474 -0.0391 -0.0469 -0.0142 -0.001 -0.0107 0.0527 0.0371">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1035">
        <HistogramWeakHypothesis predictionValues="-0.0986 0.0049 -0.0967 -0.0688 -0.0039 -0.0381 -0.0073 0.0034 0.0244 -0.0039 0.0278 0.021 -0.0254 -0.0542 -0.0474 -0.0654 -0.1143">
            <LRDFeature positionX="18" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1006">
        <HistogramWeakHypothesis predictionValues="0.0718 -0.0098 0.043 0.0337 -0.0288 -0.0181 0.0537 -0.0029 -0.0503 0.0107 0.0039 -0.0596 0.0166 0.0308 0.0156 0.0273 0.0757">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1045">
        <HistogramWeakHypothesis predictionValues="0.1841 -0.0459 0.0078 -0.0176 -0.0283 0.0088 0.0127 -0.0039 0.0322 0.0215 0.0361 0.0015 -0.0371 -0.0562 -0.0469 -0.0435 0.1938">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0967">
        <HistogramWeakHypothesis predictionValues="0.0356 -0.0703 -0.0503 0.0435 0.0273 0.0161 0 -0.0762 0.0215 -0.0605 -0.0093 0.0117 -0.0078 0.0313 0.0215 0.0493 0.0171">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1089">
        <HistogramWeakHypothesis predictionValues="-0.0317 0.019 -0.0205 0.0259 0.0542 0.0088 -0.0142 -0.001 -0.0859 -0.0146 0.0195 -0.001 -0.02 0.0386 -0.0127 0.1616 0.2559">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1108">
        <HistogramWeakHypothesis predictionValues="0.0229 -0.0176 -0.002 0.0063 0.0034 0.0181 0.0088 -0.0391 0.04 -0.0488 -0.0581 -0.0293 0.0176 -0.0068 -0.0151 0.104 0.002">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1055">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.2085 -0.042 0.0342 0.0015 -0.0278 0.0029 0.0322 -0.0093 0.0288 -0.0137 -0.0366 -0.0122 -0.0767 -0.0801 -0.0908 0.0791">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1045">
        <HistogramWeakHypothesis predictionValues="0.0605 0.0576 0.0244 -0.0151 0.0044 -0.0039 -0.0137 -0.0405 0.0625 -0.0122 -0.0293 -0.0469 0.0342 0.0264 -0.0151 0.0708 -0.0146">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1079">
        <HistogramWeakHypothesis predictionValues="0.1504 0.0161 -0.0171 -0.0376 -0.041 -0.0078 0.0122 0.0059 -0.1069 0.0215 -0.0181 -0.0024 -0.0005 -0.0122 -0.0166 0.0396 0.0391">
            <LRDFeature positionX="14" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0889">
        <HistogramWeakHypothesis predictionValues="-0.0215 0.0122 -0.001 0.0195 -0.0039 0.0146 0.0273 -0.0264 -0.0869 -0.0259 0.0234 -0.0513 -0.0049 -0.0308 0.0483 0.063 0.0542">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.104">
        <HistogramWeakHypothesis predictionValues="-0.0986 -0.0957 -0.0288 -0.04 0.0347 0.0054 0.0186 0.0112 -0.043 0.0098 -0.0117 -0.0293 -0.0508 -0.0396 0.0259 0.2344 0.1777">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1011">
        <HistogramWeakHypothesis predictionValues="0.1006 -0.0005 -0.0259 -0.0078 0.0117 0.0278 -0.0088 -0.0195 0.0337 0.001 0.0034 -0.0181 -0.043 -0.0254 0.0728 0.0938 0.1445">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1167">
        <HistogramWeakHypothesis predictionValues="0.1753 0.3022 0.1011 0.0234 0.0562 -0.0078 -0.0122 -0.0063 -0.0039 0.0049 -0.0249 -0.0308 0.019 0.0127 0.1079 0.1968 0.0713">
            <LRDFeature positionX="22" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1094">
        <HistogramWeakHypothesis predictionValues="0.0693 0.0259 0.0317 0.0161 -0.0234 -0.0562 -0.0288 0.0146 -0.0527 0.0269 -0.022 -0.0234 0.0195 0.021 0.0303 0.1099 -0.0205">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1118">
        <HistogramWeakHypothesis predictionValues="-0.0605 -0.0317 -0.0112 -0.02 0.0225 0.0254 -0.0103 0.0083 0.0244 0.0264 0.0332 0.0493 0.0112 -0.0449 -0.0601 0.0405 0.0151">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1235">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.043 -0.0132 -0.0264 0.0171 -0.0166 0.0278 -0.0195 -0.0396 0.0215 0.0269 0.042 0.0513 0.0454 0.0107 -0.0039 -0.0273">
            <LRDFeature positionX="4" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1143">
        <HistogramWeakHypothesis predictionValues="-0.1538 -0.0693 -0.0078 -0.002 0.0498 0.0249 0.0054 0.0127 -0.0229 -0.0034 0.0137 -0.02 -0.0127 -0.0488 -0.043 0.021 0.0913">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1206">
        <HistogramWeakHypothesis predictionValues="0.0967 -0.0083 0.0195 -0.0024 0.0029 -0.0107 -0.0151 -0.0444 -0.0112 -0.0391 -0.0337 0.0049 -0.0078 0.0249 -0.0171 -0.0337 0.167">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.124">
        <HistogramWeakHypothesis predictionValues="-0.0449 0.0557 0.0444 -0.0244 0.0024 0.0137 -0.0127 -0.0112 0.0396 -0.0566 -0.041 0.0225 -0.0073 0.0474 0.1255 0.1924 0.1074">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1206">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.0767 -0.0557 -0.0044 -0.0015 -0.0317 -0.0225 0.061 -0.0391 -0.0103 0.0005 0.0161 0.0308 0.0132 -0.0083 -0.1318 -0.0737">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.126">
        <HistogramWeakHypothesis predictionValues="0.166 0.1001 0.0566 0.0078 -0.001 0.0171 0.0005 0.0151 -0.0083 -0.0317 -0.0146 -0.0107 -0.0186 0.0161 0.0186 -0.0356 0.0684">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1221">
        <HistogramWeakHypothesis predictionValues="0.2246 0.0166 -0.1406 -0.041 -0.0635 -0.0239 -0.0127 0.0254 0.0093 0.0127 0.0098 0.0166 0.0093 0.0415 -0.0107 -0.0825 -0.0454">
            <LRDFeature positionX="2" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.123">
        <HistogramWeakHypothesis predictionValues="0.0845 -0.0005 0.02 0.0093 -0.0454 -0.0371 -0.0532 -0.0303 0.0298 -0.0142 -0.0239 -0.0244 0.0171 0.0161 0.0386 0.022 0.0488">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1362">
        <HistogramWeakHypothesis predictionValues="-0.0562 -0.2256 -0.019 -0.0381 0.0342 0.0337 -0.0015 0.0122 -0.0264 -0.0249 -0.04 0.0195 -0.0029 0.0684 0.0435 0.1201 -0.0044">
            <LRDFeature positionX="16" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1284">
        <HistogramWeakHypothesis predictionValues="0.061 0.083 0.0815 0.0532 0.0166 -0.0337 0.0093 -0.0215 -0.0112 0.0015 -0.0234 -0.0093 0.0088 0.043 0.1113 0.1108 -0.0635">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1279">
        <HistogramWeakHypothesis predictionValues="0.002 0.0127 0.0562 0.0151 0.0122 0.0039 -0.0059 -0.0156 -0.0825 -0.019 -0.0469 0.0054 -0.0474 0.0239 0.0527 0.0254 0.168">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1235">
        <HistogramWeakHypothesis predictionValues="-0.0073 0.1313 0.0181 0.0303 0.0151 -0.0327 -0.0469 -0.0098 -0.0386 -0.0127 -0.0112 -0.0137 0.0063 0.0273 0.0366 -0.0029 -0.0483">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1333">
        <HistogramWeakHypothesis predictionValues="-0.1201 -0.002 0.0537 0.0513 0.0757 -0.0068 -0.0093 -0.0317 0.0181 -0.0142 0.0073 0.0098 0.0132 0 -0.0269 -0.0732 -0.082">
            <LRDFeature positionX="6" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1406">
        <HistogramWeakHypothesis predictionValues="-0.0601 0.0327 0.0527 0.019 -0.0254 -0.0054 -0.0342 -0.0347 -0.0313 0.0103 0.0112 0.0186 0.0332 0.0229 -0.0215 -0.1455 -0.0562">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1362">
        <HistogramWeakHypothesis predictionValues="-0.1602 -0.0298 0.064 0.0283 0.0313 0.0137 0.0127 0.0278 -0.0215 -0.0029 0.0156 -0.0493 -0.0376 -0.0327 0.0132 0.0215 0.0303">
            <LRDFeature positionX="12" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1396">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.1836 -0.2285 -0.0752 0.0371 0.0322 0.0259 0.0015 0.0337 -0.0117 0.0044 -0.0273 0.0122 0.002 0.0015 -0.0283 0.1333">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1431">
        <HistogramWeakHypothesis predictionValues="0.1201 -0.0024 -0.0269 -0.0078 0.0161 0.0269 0.0254 -0.0732 -0.0386 -0.0439 -0.0039 0.0166 0.0146 0.0532 -0.0103 -0.0483 -0.0352">
            <LRDFeature positionX="2" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1436">
        <HistogramWeakHypothesis predictionValues="0.061 0.0024 -0.0532 0.0425 -0.0098 0.0264 -0.0137 0.0156 -0.0352 -0.0586 0.0088 0.0249 -0.0176 0.0146 -0.0342 -0.0352 0.0938">
            <LRDFeature positionX="4" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1475">
        <HistogramWeakHypothesis predictionValues="-0.0488 -0.1597 -0.1069 -0.1982 -0.0571 -0.0103 0.0332 0.0054 0.0156 0.021 0.0063 0.0029 -0.0288 -0.0244 0.0166 0.0361 -0.002">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1528">
        <HistogramWeakHypothesis predictionValues="-0.0547 -0.0576 -0.0483 0.0371 0.0469 0.0127 -0.0381 -0.0229 -0.0483 -0.0313 0.0234 0.0562 0.0366 -0.0059 -0.0239 -0.0112 -0.0518">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1509">
        <HistogramWeakHypothesis predictionValues="-0.2183 0.002 -0.0464 0.0068 0.0107 0.0112 -0.0537 -0.0112 -0.0337 0.0107 0.0132 0.0083 0.04 0.0161 -0.0615 -0.0752 -0.106">
            <LRDFeature positionX="20" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1553">
        <HistogramWeakHypothesis predictionValues="-0.0884 -0.0259 -0.1021 -0.0166 -0.0303 0.0034 -0.02 0.0244 0.0347 0.0088 -0.0117 -0.061 -0.001 0.0508 0.0635 0.1494 0.2559">
            <LRDFeature positionX="10" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1621">
        <HistogramWeakHypothesis predictionValues="-0.0029 -0.0068 0.0493 -0.001 0.0366 0.0103 0.0122 -0.0273 -0.0005 -0.0068 -0.0044 -0.0273 0.0186 0.0254 0.1021 0.2002 0.0762">
            <LRDFeature positionX="6" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1494">
        <HistogramWeakHypothesis predictionValues="-0.0835 -0.0352 0.0684 0.0474 0.0503 0.0127 0.0029 -0.0273 -0.0835 0.0181 0.0146 -0.0396 0.002 -0.0122 -0.0078 0.1611 0.1899">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1523">
        <HistogramWeakHypothesis predictionValues="-0.0264 -0.0503 0.0352 -0.0078 -0.0054 0.0156 0.0313 0.0112 -0.0234 -0.0044 0.0205 0.0103 0.0049 -0.041 -0.125 -0.1831 -0.1528">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1538">
        <HistogramWeakHypothesis predictionValues="-0.0015 0.0747 -0.0161 -0.0576 0.0273 -0.0269 0.0005 0.0259 -0.0332 -0.0073 0.0308 0.001 -0.0161 -0.1035 -0.0884 -0.0659 -0.0845">
            <LRDFeature positionX="16" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1675">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.0278 -0.021 -0.0313 0.0127 -0.0283 -0.0088 -0.0063 -0.0024 0.002 0.0464 0.0254 -0.0137 -0.0283 -0.0732 -0.0562 -0.1714">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1631">
        <HistogramWeakHypothesis predictionValues="0.0073 0.0459 -0.0098 -0.0068 0.0156 0.0132 -0.0283 0.0015 -0.0566 0.0083 -0.0439 0.021 0.0229 -0.0308 -0.0039 0.0698 0.1401">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1436">
        <HistogramWeakHypothesis predictionValues="0.0488 -0.0591 0.0464 -0.021 0.0444 -0.0068 0.0059 -0.0571 -0.0176 -0.0708 0.0264 -0.0293 0.0024 -0.0195 0.0313 -0.0386 0.022">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1362">
        <HistogramWeakHypothesis predictionValues="-0.0142 0.0137 -0.0942 -0.0884 -0.0166 0.0005 0.0117 0.0273 -0.0674 0.0034 0.0034 0.0322 0.0176 0.0127 -0.0469 -0.0659 -0.1104">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1714">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.042 -0.0269 0.0015 0.0352 0.0332 0.021 0.0059 0.0298 0.0205 0.0044 0.0039 -0.0161 -0.0034 -0.0308 -0.0669 -0.0488">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1729">
        <HistogramWeakHypothesis predictionValues="0.1123 0.0918 0.0479 0 -0.0249 -0.0063 -0.021 -0.0137 0.0352 -0.0303 0.0039 0.0479 0.022 -0.0039 -0.0498 -0.0215 0.0347">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1772">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0835 -0.0698 -0.1201 -0.0444 -0.0381 -0.02 0.0259 0.0166 0.0186 0.0039 -0.0264 -0.0732 -0.0518 0.0435 0.0811 0.0449">
            <LRDFeature positionX="4" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1782">
        <HistogramWeakHypothesis predictionValues="0.0728 -0.0186 -0.0059 0 0.001 -0.0005 -0.0269 -0.0122 0.0103 -0.0405 -0.0264 0.0161 0.0757 0.0371 0.0532 0.144 0.1548">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.167">
        <HistogramWeakHypothesis predictionValues="-0.0049 0.0088 -0.0513 0.001 0.0142 0.0488 0.0347 -0.0029 -0.0498 -0.0112 0.0439 0.002 -0.0117 -0.0308 -0.0151 0.0103 -0.1182">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1685">
        <HistogramWeakHypothesis predictionValues="-0.0142 -0.0386 0.0566 0.0581 -0.0376 -0.0073 -0.0024 -0.0029 -0.0493 0.0107 0.0054 0.0161 -0.0439 -0.0186 0.0254 -0.0269 -0.0811">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1631">
        <HistogramWeakHypothesis predictionValues="-0.0815 0.0503 0.0034 0.0283 0.0469 0.041 0.0044 -0.0205 0.0137 -0.0547 -0.0332 -0.0493 -0.0415 -0.0024 0.0176 0.0386 0.0054">
            <LRDFeature positionX="12" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1768">
        <HistogramWeakHypothesis predictionValues="0.1655 0.02 0.0117 -0.0161 -0.0327 0.0181 0.0176 -0.0103 0.0098 0.002 -0.0269 0.0005 -0.0288 0.0444 0.063 0.0166 -0.106">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1851">
        <HistogramWeakHypothesis predictionValues="-0.209 -0.064 -0.0098 0.0386 0.0439 0.0073 -0.0215 0.0078 -0.0449 0.0088 0.021 -0.0039 -0.0454 -0.0508 -0.001 0.0083 0.0298">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1724">
        <HistogramWeakHypothesis predictionValues="-0.0439 -0.0005 -0.0225 0.0068 0.0044 -0.0259 -0.0229 0.0298 0.0635 -0.0088 -0.0015 -0.0088 0.0229 0.0503 0.001 -0.0552 -0.1753">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1826">
        <HistogramWeakHypothesis predictionValues="0.0078 -0.0488 -0.0054 -0.0342 -0.0386 -0.0229 0 0.0176 -0.0132 0.0186 0.0361 0.0015 0.0005 -0.0137 -0.022 -0.0122 0.0874">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1855">
        <HistogramWeakHypothesis predictionValues="-0.0693 -0.1519 -0.0938 -0.0176 0.0298 -0.0122 0.002 -0.0063 -0.0703 0.0542 0.0024 -0.0054 -0.0381 0.0029 0.002 -0.0649 -0.0864">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1763">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.0073 -0.0713 -0.0068 -0.0078 0.0078 0.002 -0.0122 0.0156 0.0054 0.0288 -0.0186 -0.0537 0.0054 0.0298 0.1294 0.1333">
            <LRDFeature positionX="4" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1699">
        <HistogramWeakHypothesis predictionValues="-0.2129 -0.019 -0.0664 0.0142 -0.0073 -0.0059 0.0063 0.0366 -0.0444 0.0122 -0.001 -0.0396 -0.0503 -0.0508 -0.0386 -0.0347 -0.0142">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1636">
        <HistogramWeakHypothesis predictionValues="0.0854 0.0845 -0.0391 -0.0371 0.0039 -0.0054 -0.0171 0.0088 -0.0186 0.0015 -0.0313 0.0342 -0.0039 -0.0093 -0.0049 0.0293 0.0654">
            <LRDFeature positionX="22" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1699">
        <HistogramWeakHypothesis predictionValues="0.1304 -0.0151 -0.0874 0.0249 0.0024 -0.002 -0.0166 -0.0098 -0.0708 -0.0005 0.0093 0.0029 0.0542 0.0137 -0.0122 -0.0195 -0.0332">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1772">
        <HistogramWeakHypothesis predictionValues="0.1997 0.1045 0.0576 -0.0073 -0.0249 -0.0537 -0.0308 -0.0454 0.061 -0.0288 -0.0137 0.0103 -0.0122 0.0249 0.0107 0.0015 0.0181">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1802">
        <HistogramWeakHypothesis predictionValues="0.1338 0.0693 0.1177 0.0244 0.0176 -0.0107 -0.002 0.0117 0.0059 -0.0156 0.0093 -0.0508 -0.0024 -0.04 0.1079 0.126 0.1172">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1758">
        <HistogramWeakHypothesis predictionValues="0.1021 -0.0386 -0.042 0.0117 0.0039 0.0083 -0.0063 -0.0073 -0.0288 -0.0127 -0.0132 0.04 0.0293 -0.0415 -0.002 0.0879 0.0796">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1753">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.1016 -0.0698 -0.0151 -0.0425 -0.0498 -0.0122 0.0264 0.002 0.0386 -0.0181 -0.0449 -0.0029 -0.0552 -0.0112 -0.0659 -0.0239">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1694">
        <HistogramWeakHypothesis predictionValues="-0.1152 -0.0146 0.0088 0.0513 0.0171 -0.0176 -0.0015 0.0098 -0.0557 0.0117 0.0449 -0.0146 0.0273 0.0264 0.0298 -0.0044 -0.0098">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1899">
        <HistogramWeakHypothesis predictionValues="0.0698 0.0195 0.0127 0.001 -0.0078 -0.0308 -0.0127 -0.0332 0.0356 -0.0322 -0.0107 -0.0669 -0.0293 0.0396 0.0327 0.1035 0.1289">
            <LRDFeature positionX="8" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1943">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0591 -0.1436 -0.0513 -0.0815 0.0127 -0.0044 -0.002 -0.0059 0.0288 0.0313 -0.0029 -0.0273 -0.0313 0.021 -0.1875 -0.0308">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1797">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.1182 -0.0786 -0.0864 -0.0571 0.022 -0.0015 0.0068 0.0073 0.0195 0.0127 0.0117 -0.0688 -0.1489 -0.1582 -0.1548 -0.0039">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1992">
        <HistogramWeakHypothesis predictionValues="0.1533 0.0649 -0.0181 -0.0083 -0.0415 0.0093 -0.0059 -0.0269 0.0015 -0.0381 -0.0283 0.0225 0.0161 0.0093 -0.0112 0.0288 0.0352">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2026">
        <HistogramWeakHypothesis predictionValues="-0.2021 -0.0195 -0.0225 0.0146 -0.0112 0.0273 -0.0488 0.0063 0.0127 0.0146 -0.0059 0.0181 0.0386 0.0366 -0.0098 -0.0605 -0.0713">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2114">
        <HistogramWeakHypothesis predictionValues="0.0166 0.0005 -0.0513 -0.0029 -0.0195 -0.0054 0.022 0.0039 -0.0571 -0.0205 0.0122 0.0044 0.0503 -0.0005 -0.0854 -0.1504 -0.085">
            <LRDFeature positionX="16" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2178">
        <HistogramWeakHypothesis predictionValues="0.0576 -0.0161 -0.0156 0.0171 0.0151 -0.0044 -0.0049 -0.0249 0.0278 -0.0293 -0.0234 -0.0376 0.0303 0.0142 0.1157 -0.0273 0.1621">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2188">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.0103 0.0073 0.0205 -0.0181 -0.02 0.0293 -0.0288 -0.0757 0.0205 0.022 0.0083 0.0103 0.0195 -0.0176 -0.0376 0.063">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2168">
        <HistogramWeakHypothesis predictionValues="-0.1074 0.0342 0.0259 0.0659 0.0508 0.0239 -0.0059 0.0093 -0.0059 -0.0239 -0.0322 -0.0073 -0.0229 0.0337 0.0576 0.1533 0.0605">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2188">
        <HistogramWeakHypothesis predictionValues="0.1309 0.1206 0.0171 0.0186 0.001 -0.0435 -0.0068 -0.0098 0.0254 0.0166 -0.0103 0.0405 -0.0195 -0.0356 -0.0244 -0.0078 0.2065">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.209">
        <HistogramWeakHypothesis predictionValues="-0.0723 0.0581 0.0547 0.0591 -0.0156 -0.019 -0.0391 -0.0195 -0.0298 -0.0195 0.0078 0.0239 -0.022 0.0405 0.0718 0.0337 -0.0112">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2095">
        <HistogramWeakHypothesis predictionValues="0.0806 0.0356 0.0547 -0.0205 0.001 -0.0229 -0.0254 0.0376 0.0591 0.0015 -0.0127 -0.0405 0.0078 -0.061 0.0234 0.1216 0.0459">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2134">
        <HistogramWeakHypothesis predictionValues="0.0313 -0.0239 0.0562 0.041 0.0464 0.001 0.0166 -0.0259 -0.0444 -0.0137 0.0093 -0.0293 -0.019 0.083 0.041 0.1924 0.1245">
            <LRDFeature positionX="20" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2163">
        <HistogramWeakHypothesis predictionValues="0.0532 -0.0469 -0.0034 0.001 0.0503 -0.0347 -0.002 0.0049 0.0488 -0.0244 -0.0474 -0.0234 0.0049 0.0107 0.0645 0.0532 0.0576">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2197">
        <HistogramWeakHypothesis predictionValues="0.0991 0.0337 0.0063 -0.0273 -0.0161 -0.0298 -0.0317 -0.0176 -0.0049 -0.0122 0.0244 0.0195 0.0117 -0.0073 0.0215 0.0063 0.0742">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2246">
        <HistogramWeakHypothesis predictionValues="-0.0469 -0.0366 -0.02 -0.0313 -0.0186 0.0137 0.0518 0.0308 0.0479 0.0098 0.0444 -0.0083 -0.0063 -0.0596 -0.0605 -0.0088 -0.04">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1992">
        <HistogramWeakHypothesis predictionValues="-0.0596 0.0244 0.0127 0.0068 -0.0156 -0.021 0.0107 0.0269 0.0361 0.0371 0.0376 -0.0103 -0.0313 -0.0439 -0.147 -0.1577 -0.0093">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.21">
        <HistogramWeakHypothesis predictionValues="0.0532 0.0938 -0.0049 -0.0791 -0.0889 -0.0039 0.0513 0.0039 0 0.0063 0.0171 -0.0278 -0.0283 -0.043 -0.0679 0.04 0.1118">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2207">
        <HistogramWeakHypothesis predictionValues="-0.001 0.0723 0.124 0.0786 0.0195 -0.0254 -0.0068 -0.0156 0.0986 -0.0181 -0.0122 0.0645 -0.0132 0.0444 0.0371 0.1699 0.0454">
            <LRDFeature positionX="20" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2139">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.0454 -0.021 -0.0283 -0.002 0.0186 0.0005 0.0078 -0.0225 0.0059 -0.0098 0.0273 0.04 0.0249 -0.0557 -0.1675 -0.084">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2231">
        <HistogramWeakHypothesis predictionValues="0.1182 -0.0283 -0.0122 0.0112 -0.019 0.0073 -0.0181 -0.0396 -0.0049 -0.002 -0.0078 0.0625 -0.0142 -0.0342 0.0103 0.0444 0.0669">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2168">
        <HistogramWeakHypothesis predictionValues="-0.0103 -0.0439 0.0181 0.02 -0.0771 -0.0063 0.0078 -0.0059 0.0005 -0.0068 0.0156 -0.0083 -0.0103 -0.0024 0.0366 0.1445 0.1113">
            <LRDFeature positionX="8" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2085">
        <HistogramWeakHypothesis predictionValues="0.0396 -0.0391 -0.0444 -0.041 0.0215 0.0425 0.0029 -0.0054 0.083 -0.042 -0.0249 0.022 0.0415 0.0088 0.0044 0.0225 -0.0093">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2075">
        <HistogramWeakHypothesis predictionValues="-0.0308 -0.0522 0.0234 0.0444 0.0347 -0.0103 -0.0137 -0.0298 0.0732 0.0308 0.0156 -0.0103 0.0083 0.0073 -0.0337 -0.0244 -0.0269">
            <LRDFeature positionX="22" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2251">
        <HistogramWeakHypothesis predictionValues="-0.0293 -0.0234 0.0127 0.001 -0.0298 -0.0322 -0.0039 0.02 0.0176 -0.0015 0.04 0.0356 -0.0137 0.0181 -0.0044 -0.0688 -0.0928">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.209">
        <HistogramWeakHypothesis predictionValues="-0.1235 -0.1094 -0.0645 -0.0171 -0.0068 -0.0244 0.0278 0.0337 -0.0747 -0.0083 -0.0337 0.0034 -0.0532 0.0498 0.0327 0.0127 0.0732">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2222">
        <HistogramWeakHypothesis predictionValues="0.0269 -0.0405 -0.1606 -0.0366 0.0098 0.0132 0.0039 -0.002 -0.041 0.019 0.0176 0.0205 -0.0288 -0.0723 -0.1191 -0.1318 0.0093">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2148">
        <HistogramWeakHypothesis predictionValues="0.0454 0.0781 0.0664 0.0327 0.0498 0.0054 -0.0015 -0.0273 -0.1104 -0.0156 0.0205 0.0249 -0.0039 0.0059 -0.0024 0.0605 0.0532">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2104">
        <HistogramWeakHypothesis predictionValues="0.0552 0.0591 0.0688 0.0229 -0.0137 -0.0342 -0.0669 -0.0435 -0.0313 -0.0459 0.0142 -0.0083 -0.0337 0.0117 0.0098 0.0234 0.0156">
            <LRDFeature positionX="16" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.231">
        <HistogramWeakHypothesis predictionValues="0.022 -0.0659 -0.1548 -0.0459 -0.0303 0.0278 0.0049 0.0156 0.0488 -0.0103 -0.0161 -0.0151 -0.1108 -0.1162 -0.1572 -0.1104 -0.0171">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2314">
        <HistogramWeakHypothesis predictionValues="-0.083 -0.0249 -0.021 -0.0493 -0.019 0.0195 0.0259 0.0371 -0.0083 0.0029 0.0181 0.0327 0.019 0.021 -0.0078 -0.0215 -0.0928">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.229">
        <HistogramWeakHypothesis predictionValues="0.1309 0.0356 0.0405 -0.0181 -0.0024 -0.0635 -0.0273 -0.0015 -0.0469 -0.0054 0.0527 -0.0024 0.0195 0.0171 -0.0415 -0.105 -0.0361">
            <LRDFeature positionX="6" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2319">
        <HistogramWeakHypothesis predictionValues="0.1753 0.0278 -0.019 0.0151 0.0039 -0.0083 0.021 -0.0171 -0.0635 -0.0078 0.0117 0.0405 0.0132 -0.001 -0.0298 -0.1875 -0.2632">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2446">
        <HistogramWeakHypothesis predictionValues="-0.0142 -0.0137 0.0459 0.0239 0.0112 -0.02 0.0093 -0.0127 -0.0273 0.0127 -0.0327 0.0005 0.001 -0.0361 -0.0239 -0.0244 0.1494">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2427">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.0654 -0.0444 -0.0244 0.0361 -0.0112 -0.0049 0.0366 -0.0298 0.0107 0.0239 -0.02 0.019 -0.061 -0.0889 -0.0313 -0.0371">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.229">
        <HistogramWeakHypothesis predictionValues="-0.1309 -0.0483 0.0215 0.0293 -0.0156 -0.0029 0.0322 -0.0127 -0.0386 0.0229 0.0068 0.0146 0.0288 -0.0415 -0.042 -0.2158 -0.0962">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.251">
        <HistogramWeakHypothesis predictionValues="-0.0591 0.1118 0.0327 -0.0317 -0.019 0.0322 -0.021 -0.0093 0.0708 0.0132 -0.0142 -0.0361 0.0039 0.0801 0.0566 0.1479 0.2275">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2402">
        <HistogramWeakHypothesis predictionValues="-0.1206 -0.0215 0.0005 -0.0464 -0.0122 -0.0029 0.0103 0.0205 0.0322 -0.0376 -0.0107 0.0142 -0.0034 0.0327 0.0376 0.0063 -0.1367">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.249">
        <HistogramWeakHypothesis predictionValues="0.1079 0.1172 0.0752 -0.001 -0.0112 -0.0439 0.0117 0.0039 0.0186 -0.0015 -0.0063 -0.0112 -0.0278 -0.0093 -0.0024 0.042 0.1387">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2373">
        <HistogramWeakHypothesis predictionValues="-0.1313 -0.0586 -0.0117 -0.0176 -0.0151 0.0244 0.0601 0.0654 0.0215 -0.0024 0.0283 0.0127 -0.0127 0.0073 -0.0093 -0.063 0.0073">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2441">
        <HistogramWeakHypothesis predictionValues="0.1895 0.1846 0.0361 -0.042 -0.0264 -0.0474 -0.0391 0.02 0.0298 0.0288 0.0112 -0.0078 -0.0137 -0.0034 -0.0259 0.0273 0.0376">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2407">
        <HistogramWeakHypothesis predictionValues="0.0508 0.0522 -0.0132 0.0098 0.062 -0.0088 -0.0693 0.0015 -0.0107 -0.0122 -0.0015 -0.0205 -0.0093 0.0234 -0.0298 0.0562 0.0537">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2437">
        <HistogramWeakHypothesis predictionValues="0.02 0.0596 0.0039 0.0054 -0.0293 0.0103 0.0098 0.0205 0.0708 -0.0493 -0.002 0.0239 0.0225 -0.001 -0.0151 -0.0474 -0.0313">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2554">
        <HistogramWeakHypothesis predictionValues="0.168 0.1016 0.0039 0.0083 -0.0396 -0.0215 0.0024 0.0063 0.0327 -0.0063 0.0059 0.0205 -0.0034 -0.0322 -0.0356 0.0498 -0.1353">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.228">
        <HistogramWeakHypothesis predictionValues="0.0996 -0.0469 -0.0596 0.0005 0.0034 0.0142 0.0352 0.001 0.0503 0.0093 0.0117 -0.019 -0.0122 -0.0488 -0.0596 -0.145 -0.0786">
            <LRDFeature positionX="16" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2505">
        <HistogramWeakHypothesis predictionValues="-0.083 0.0391 0.0215 0.0825 0.0635 0.0361 -0.0142 -0.0171 -0.0571 -0.0103 -0.0122 0.0078 0.061 0.0273 0.0864 -0.0513 -0.1865">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2437">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.082 -0.0308 -0.0747 -0.0293 -0.0112 0.0415 -0.0234 0.0366 -0.0059 -0.0229 0.0386 0.0186 0.0469 -0.0137 -0.02 -0.063">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.252">
        <HistogramWeakHypothesis predictionValues="-0.1309 0.0405 0.0259 0.001 0.0083 0.0044 -0.0459 -0.0059 0.0215 -0.0459 0.0005 0.0029 -0.0132 0.0459 -0.0234 0.0337 0.0166">
            <LRDFeature positionX="14" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2593">
        <HistogramWeakHypothesis predictionValues="-0.1265 0.0625 0.0713 0.061 0.0161 -0.0327 -0.02 0.0073 0.001 -0.0278 -0.0264 0.0049 0.0508 0.061 -0.0112 -0.062 -0.0635">
            <LRDFeature positionX="10" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2451">
        <HistogramWeakHypothesis predictionValues="-0.0298 -0.0166 -0.0459 -0.0352 -0.0259 -0.0361 -0.0176 0.0562 -0.0005 0.0498 0.0195 0.0239 0.0171 -0.0205 -0.021 -0.0269 -0.0552">
            <LRDFeature positionX="2" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2432">
        <HistogramWeakHypothesis predictionValues="0.063 -0.0386 0.0225 0.0308 -0.0127 -0.0322 0.0303 -0.0737 0.0234 -0.0132 -0.0015 -0.0376 0.0083 0.0659 -0.0044 0.0313 0.0542">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2397">
        <HistogramWeakHypothesis predictionValues="-0.0059 -0.0718 0.0073 -0.0107 -0.0205 0.0122 0.0264 0.0518 -0.0156 0.0083 0.0161 0.0386 0.0151 0.0063 -0.041 -0.0132 -0.1167">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2534">
        <HistogramWeakHypothesis predictionValues="0.0659 0.0083 0.0493 -0.0049 -0.04 0.0171 -0.0068 0.0034 -0.0332 -0.0161 -0.0078 0.0161 -0.021 0.0806 0.0669 -0.0566 -0.2207">
            <LRDFeature positionX="20" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2573">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.1201 -0.0347 -0.041 -0.0112 0.002 0.0479 0 -0.0552 0.0229 0.0132 -0.0313 0.0342 -0.0132 -0.0132 -0.0229 -0.0737">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2607">
        <HistogramWeakHypothesis predictionValues="0.0659 -0.0586 -0.1152 -0.0747 -0.0342 0.0117 0.0146 0.0098 0.0337 0.0122 0.0112 0.0181 -0.0068 -0.0186 -0.1421 -0.1406 0.0107">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2656">
        <HistogramWeakHypothesis predictionValues="-0.0508 -0.0796 0.0059 -0.0171 -0.0259 -0.0059 0.0391 -0.0205 0.0391 -0.0024 0.0146 0.02 -0.0303 -0.0195 0.002 0.0742 0.0986">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2554">
        <HistogramWeakHypothesis predictionValues="-0.002 -0.0498 -0.0679 -0.0156 -0.0103 0.0088 -0.0137 0.0405 0.0371 0.0054 -0.0327 -0.0317 -0.0791 0.0171 0.0488 0.103 -0.0356">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2529">
        <HistogramWeakHypothesis predictionValues="0.042 -0.0112 0.0229 -0.0205 0.0298 -0.0059 -0.0391 -0.0859 0.0293 -0.0146 -0.0283 0.0581 0.0073 -0.0098 -0.0205 0.0103 0.0562">
            <LRDFeature positionX="14" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.27">
        <HistogramWeakHypothesis predictionValues="0.0425 -0.0288 -0.0142 0.0127 0.0293 0.0137 0.0176 -0.0063 0.0073 -0.0439 -0.0234 -0.0098 -0.0151 0.0767 0.0396 -0.0605 -0.0166">
            <LRDFeature positionX="14" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2715">
        <HistogramWeakHypothesis predictionValues="0.0093 0.1475 0.0244 0.0498 0.0054 -0.021 -0.0073 -0.0293 -0.0181 -0.0229 -0.001 -0.0093 0.0327 0.0718 -0.0317 -0.0483 0.0127">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2715">
        <HistogramWeakHypothesis predictionValues="-0.1655 0.0044 0.04 0.0249 0.0327 -0.0117 -0.002 -0.0039 0.0039 -0.0054 -0.0249 -0.0054 -0.0015 -0.0327 -0.0254 -0.1299 -0.0234">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2593">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.0283 -0.042 0.0435 0.0112 0.0195 0.0234 -0.0029 -0.0269 0.0459 -0.0166 0.0146 0.0308 0.0146 -0.0537 -0.0352 0.0864">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2554">
        <HistogramWeakHypothesis predictionValues="0.0659 -0.063 -0.0342 0.002 0.0356 0.0103 0.0103 0.0039 0.0259 0.0039 -0.0303 0.0039 0.0029 -0.0234 -0.0083 0.062 0.0981">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2529">
        <HistogramWeakHypothesis predictionValues="0.1343 0.0259 0.0488 0.0059 0.0156 0.0161 0.0156 -0.0044 0.001 -0.0156 -0.0229 -0.0249 -0.04 0.0151 0.0713 -0.0161 -0.0088">
            <LRDFeature positionX="14" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2544">
        <HistogramWeakHypothesis predictionValues="-0.0488 0.042 0.0381 0.0005 -0.0059 0.002 0.0015 0.0098 -0.0029 -0.0122 -0.0151 -0.0156 -0.0156 -0.0537 -0.0171 0.019 0.1567">
            <LRDFeature positionX="10" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2583">
        <HistogramWeakHypothesis predictionValues="-0.0825 -0.084 -0.0879 -0.022 -0.0679 -0.0332 0.0381 -0.0117 0.0381 0.019 0.0195 -0.0254 -0.0366 -0.0371 -0.0688 -0.1055 -0.0728">
            <LRDFeature positionX="4" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2603">
        <HistogramWeakHypothesis predictionValues="-0.0269 -0.0513 -0.0649 -0.0122 0.0063 -0.0269 0.0381 0.0137 -0.0054 0.0322 -0.0049 -0.0029 0.0229 -0.0684 -0.0659 -0.0225 -0.001">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2612">
        <HistogramWeakHypothesis predictionValues="0.1201 0.0889 0.0366 0.001 -0.0171 0.0112 -0.0273 -0.0039 -0.0132 0.0083 -0.0391 0.0122 -0.0264 -0.019 -0.0132 0.0552 0.103">
            <LRDFeature positionX="2" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2773">
        <HistogramWeakHypothesis predictionValues="-0.0825 -0.106 -0.0449 -0.042 0.0024 -0.0288 0.0161 0.042 -0.0186 0.0088 0.0229 -0.022 -0.0615 -0.0112 -0.0278 -0.0942 0.0176">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2622">
        <HistogramWeakHypothesis predictionValues="-0.0171 -0.0991 -0.0068 0.0298 0.0049 0.021 0.0063 0.0254 -0.0068 -0.0288 -0.0347 -0.0298 -0.0024 0.062 0.0566 -0.0034 -0.0615">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2656">
        <HistogramWeakHypothesis predictionValues="0.2983 0.1567 0.0186 -0.0566 -0.0562 -0.0103 0.0137 0.0039 0.001 -0.0083 0.0142 -0.0088 -0.0054 0.0542 0.0166 -0.1279 -0.0146">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2715">
        <HistogramWeakHypothesis predictionValues="0.0283 0.0513 0.019 -0.0122 0.0244 -0.0283 -0.0024 0.0093 -0.0171 -0.0557 -0.0396 -0.0083 0.0073 0.0034 0.0308 0.0454 0.0708">
            <LRDFeature positionX="10" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2725">
        <HistogramWeakHypothesis predictionValues="-0.0371 0.0425 0.0146 0.0161 -0.0034 0.021 -0.0073 -0.062 0.0156 0.0093 -0.042 -0.0586 0.0122 -0.001 0.0562 0.0386 0.0039">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2764">
        <HistogramWeakHypothesis predictionValues="-0.0078 -0.0107 0.0068 -0.0107 0.0386 0.019 0.0117 0.0181 -0.0586 0.0151 0.022 -0.0366 0.0039 0.043 -0.0117 0.0229 -0.147">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2773">
        <HistogramWeakHypothesis predictionValues="0.0425 0.0093 0.022 -0.0254 0.0088 -0.0259 -0.0142 0.04 -0.02 0.0059 0.0078 0.0063 0.0068 0.0122 -0.0132 -0.0557 -0.2002">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2725">
        <HistogramWeakHypothesis predictionValues="0.0405 -0.0244 0.0361 0.0435 -0.0483 -0.0273 -0.0264 0.0171 -0.0166 0.0083 0.0122 0.0215 -0.021 0.0156 0.0566 -0.0044 -0.1763">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2798">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.0137 -0.0391 0.0098 0.0244 -0.0088 -0.0098 -0.019 -0.0186 -0.0205 0.0083 0.0771 -0.0039 0.0781 -0.1025 -0.0762 -0.0571">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2646">
        <HistogramWeakHypothesis predictionValues="0.0234 -0.0137 0.0591 0.0366 0.0166 0.0225 -0.0405 -0.0293 -0.0405 -0.0083 -0.041 0.0117 0.0205 0.0317 0.0273 -0.0425 -0.0532">
            <LRDFeature positionX="0" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2646">
        <HistogramWeakHypothesis predictionValues="0.1255 0.1206 -0.0054 0.0244 -0.0146 -0.019 -0.0078 -0.0059 0.0439 -0.0088 -0.0127 -0.0166 -0.0537 0.0396 0.04 0.1162 0.1367">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2534">
        <HistogramWeakHypothesis predictionValues="0.0239 -0.064 -0.0513 -0.063 0.0293 0.0195 0.0225 0.0176 -0.0273 0.022 -0.0137 0 0.0361 0.0059 -0.042 -0.0308 0.0537">
            <LRDFeature positionX="20" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2773">
        <HistogramWeakHypothesis predictionValues="0.0107 0.0532 0.0605 0.0513 0.043 -0.0469 -0.0103 -0.0112 -0.0132 -0.0205 -0.0186 0.0156 0.0303 0.0908 0.0562 0.1353 0.0898">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.269">
        <HistogramWeakHypothesis predictionValues="-0.0474 -0.0239 -0.0532 0.043 0.0146 -0.0264 0.0063 0.0454 0.0151 0.0073 -0.0269 -0.0161 -0.0361 0.0273 0.0078 0.0254 -0.0322">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2764">
        <HistogramWeakHypothesis predictionValues="-0.0771 -0.1094 -0.0776 -0.0698 0.0215 0.0313 0.0063 -0.0029 -0.0313 -0.0054 0.0088 0.0308 0.0479 -0.0161 -0.0591 -0.2041 -0.1475">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2974">
        <HistogramWeakHypothesis predictionValues="0.0293 -0.1445 -0.1406 0.0205 0.0298 0.0229 0.0103 0.001 0.0264 -0.0288 0.0225 -0.0205 -0.0024 -0.0024 0.021 0.1177 0.2036">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2925">
        <HistogramWeakHypothesis predictionValues="-0.085 -0.0547 -0.021 0.0195 0.0288 0.041 -0.0107 0.0103 -0.041 0.0386 -0.0259 -0.0449 -0.0483 -0.0264 -0.0186 -0.0469 -0.1216">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3042">
        <HistogramWeakHypothesis predictionValues="0.0435 -0.0063 0.0269 0.0259 0.0386 0.0396 0.0459 -0.0195 -0.0811 -0.0684 -0.0684 0.0093 -0.0112 0.0083 0.0186 0.0117 -0.0186">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2925">
        <HistogramWeakHypothesis predictionValues="0.1636 0.0742 0.0747 0.0352 -0.0039 -0.0264 0.0044 -0.0303 0.0239 -0.0088 -0.0229 -0.0327 -0.0161 0.0347 0.0903 0.0337 0.0054">
            <LRDFeature positionX="8" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2744">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.002 -0.0425 -0.0156 0.0063 -0.0376 0.0444 -0.0269 -0.0557 0.0093 0.0391 0.0225 0 0.0317 -0.0469 -0.0615 -0.0757">
            <LRDFeature positionX="0" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2896">
        <HistogramWeakHypothesis predictionValues="0.0522 0.021 0.022 0.0093 0.021 -0.0024 -0.001 -0.0254 -0.0176 -0.0479 -0.0776 -0.0313 0.0435 -0.0127 0.0278 0.0405 -0.0151">
            <LRDFeature positionX="0" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2974">
        <HistogramWeakHypothesis predictionValues="-0.0986 -0.0103 -0.0352 -0.0327 0.0112 0.0137 0.0474 0.0371 0.0371 -0.0005 -0.0005 -0.0396 -0.0186 -0.0498 0.0225 -0.0054 0.001">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2847">
        <HistogramWeakHypothesis predictionValues="0.0776 0.0015 -0.0415 -0.0391 -0.0151 -0.0313 0.0068 0.0146 -0.0674 0.0063 0.0239 0.0234 -0.0186 0.002 0.041 0.02 0.1709">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.291">
        <HistogramWeakHypothesis predictionValues="0.0942 -0.0508 0.0166 0.0518 0.0063 0.0151 0.0234 -0.0117 -0.0767 -0.0337 -0.0386 0.0137 0.0273 0.0576 0.0327 -0.0366 0.0381">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3027">
        <HistogramWeakHypothesis predictionValues="-0.0469 -0.0674 -0.1172 -0.0249 0.0435 0.0361 0.0029 0.0464 0.019 -0.0054 -0.0234 -0.0024 0.0396 0.0361 -0.0093 -0.1226 -0.1343">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2983">
        <HistogramWeakHypothesis predictionValues="-0.02 -0.0518 -0.0049 -0.0073 0.0444 -0.0078 0.0137 0.0151 -0.002 0.0264 0.0225 0.0449 0.0308 -0.0278 -0.0405 -0.0293 -0.1982">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2959">
        <HistogramWeakHypothesis predictionValues="0.083 -0.0059 -0.0161 -0.0488 0.04 0.0308 -0.0171 -0.0391 -0.0005 -0.022 0.0122 0.0073 0.0513 0.02 -0.0112 -0.0127 -0.019">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3022">
        <HistogramWeakHypothesis predictionValues="-0.0552 -0.0654 0.0112 -0.0107 0.0498 -0.0117 0.0425 0.0112 0.001 -0.0024 0.0078 -0.0225 0.0132 -0.0186 -0.0044 -0.0625 0.0337">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3062">
        <HistogramWeakHypothesis predictionValues="-0.0786 -0.1587 -0.1704 -0.0645 0.0049 0.0161 0.0508 0.0044 -0.0562 0.0068 0.0112 -0.0229 -0.0347 -0.0303 -0.0034 0.1411 0.0698">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3174">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.0576 -0.043 -0.0664 0.0093 0.0176 0.0166 0.0205 -0.0225 0.001 -0.0073 0.0332 -0.0142 0.0244 -0.0405 -0.1157 -0.0991">
            <LRDFeature positionX="16" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3311">
        <HistogramWeakHypothesis predictionValues="-0.1553 -0.0669 -0.022 0.0093 -0.0117 -0.0249 -0.0034 0.022 -0.0742 -0.0146 0.0073 0.0239 0.041 0.0381 -0.0151 -0.0386 -0.1997">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3193">
        <HistogramWeakHypothesis predictionValues="-0.0186 0.0122 0.022 -0.0166 0.0151 -0.0117 -0.0039 0.0029 -0.0327 -0.0654 -0.0171 0.0332 0.0503 0.0112 0.0063 -0.0146 -0.1084">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3213">
        <HistogramWeakHypothesis predictionValues="-0.0659 0.0273 0.0615 0.0405 0.0435 -0.0239 -0.0288 0.0049 -0.0166 -0.02 0.0537 -0.0029 -0.0391 -0.0327 0.0088 0.0449 0.0688">
            <LRDFeature positionX="16" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3003">
        <HistogramWeakHypothesis predictionValues="-0.0391 -0.1514 -0.0864 -0.0234 -0.0464 -0.0479 0.0029 0.0044 -0.0015 0.0166 0.0288 0.0186 -0.0151 -0.0718 -0.1855 -0.0762 -0.0337">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3057">
        <HistogramWeakHypothesis predictionValues="-0.1128 0.0176 0.0483 -0.0073 0.0313 0.0303 -0.0146 -0.022 0.0088 -0.019 -0.0156 -0.0171 0.0493 0.0771 0.1484 0.126 -0.0146">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3193">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.0605 -0.0762 0.0449 0.0088 0.0176 0.0122 -0.0088 -0.0205 0.0107 -0.0107 0.0049 -0.0132 0.0308 -0.0669 -0.0249 0.0742">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.311">
        <HistogramWeakHypothesis predictionValues="0.0513 -0.0137 -0.0552 -0.0586 -0.0205 0.0078 0.0142 0.0186 0.0454 0.0059 0.0063 0.0469 0.0347 -0.0366 0.02 0.002 -0.0103">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3198">
        <HistogramWeakHypothesis predictionValues="-0.0347 -0.062 -0.0254 0.0088 0.0083 0.0054 -0.0049 0.0264 -0.0029 0.0391 0.0068 0.0034 -0.0283 -0.0166 -0.1074 0.0181 0.0913">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3271">
        <HistogramWeakHypothesis predictionValues="0.1309 0.0161 -0.0352 0.0215 0.0054 -0.0264 -0.0068 -0.0313 0.0054 -0.0059 0.0234 -0.0308 0.0132 -0.0156 0.0146 -0.0469 0.0996">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3262">
        <HistogramWeakHypothesis predictionValues="0.0083 -0.1113 -0.0874 0.0249 -0.0073 -0.0576 -0.0181 -0.0308 0.0195 0.0332 0.0112 -0.001 0.0381 0.0293 -0.0176 -0.0464 -0.2061">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3257">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0625 -0.1104 -0.1143 0.0376 0.021 0.0156 0.0127 0.0493 0.0044 -0.0073 -0.064 -0.0098 -0.0371 0.0083 -0.1533 -0.1035">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3286">
        <HistogramWeakHypothesis predictionValues="-0.0513 -0.1064 -0.0122 0.0313 0.0034 0.0225 -0.0015 -0.0142 -0.0586 -0.0234 0.0244 0.0552 0.0347 0.0527 0.0039 -0.1567 -0.1743">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.332">
        <HistogramWeakHypothesis predictionValues="0.0107 0.0259 -0.0166 -0.0376 -0.0747 -0.0054 0.0234 0.0298 0.0352 0.0259 0.001 0.0073 -0.0146 -0.0498 -0.0313 -0.0757 0.0991">
            <LRDFeature positionX="4" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3359">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.061 -0.0205 0.0073 0.0225 0.0156 -0.0068 -0.019 0.0239 0.0342 0.0127 0.0244 -0.0479 -0.0381 -0.0161 -0.0142 0.0313">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3452">
        <HistogramWeakHypothesis predictionValues="0.0405 0.0742 0.0063 0.0459 -0.0098 -0.002 -0.0435 0.0063 0.0464 0.0156 0.0181 0.0244 -0.0308 0.0142 -0.0498 -0.0542 -0.0952">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3472">
        <HistogramWeakHypothesis predictionValues="0.1514 -0.0542 -0.0122 -0.0083 0.0024 0.0103 0.0103 -0.0347 0.0356 -0.0112 0.0435 0.0142 -0.0073 0.0186 -0.0229 -0.0864 -0.1396">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3638">
        <HistogramWeakHypothesis predictionValues="0.1982 0.0347 0.1631 0.0566 0.0005 -0.0498 -0.0288 -0.0195 -0.0015 -0.0024 0.0137 -0.0034 0.0054 0.0044 0.0049 0.0249 0.1318">
            <LRDFeature positionX="6" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.354">
        <HistogramWeakHypothesis predictionValues="-0.0664 -0.0552 -0.0044 0.0171 0.022 0.0195 -0.0098 -0.0244 -0.0449 0.0522 -0.0029 -0.0376 -0.0254 -0.0557 0.0835 -0.0029 0.0615">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3433">
        <HistogramWeakHypothesis predictionValues="0.0269 -0.0591 -0.0137 -0.0083 -0.002 -0.0244 0.0342 0.0405 0.0278 -0.0303 0.0483 0.0225 0.0308 -0.0127 -0.0234 -0.0244 -0.0435">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3384">
        <HistogramWeakHypothesis predictionValues="-0.0552 0.0801 -0.0288 -0.0039 -0.0103 -0.0259 -0.0034 0.0137 -0.0513 0.0381 0.0269 -0.0293 -0.0073 -0.0322 -0.0186 0.0947 0.0762">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3315">
        <HistogramWeakHypothesis predictionValues="-0.1025 -0.0132 -0.0913 0.0171 0.019 0.0049 0.0107 0.0151 -0.0591 0.0054 0.0259 -0.0088 0.0356 -0.0122 -0.041 0.0313 -0.04">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3413">
        <HistogramWeakHypothesis predictionValues="-0.1597 -0.0186 0.0161 -0.0176 -0.0039 -0.0464 0.0024 0.0425 0.0117 0.0254 -0.0005 -0.0151 0.0044 0.0034 -0.0063 -0.0522 -0.124">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.353">
        <HistogramWeakHypothesis predictionValues="0.1787 0.1909 -0.0078 -0.0166 -0.0176 -0.04 -0.0156 0.0225 0.0449 0.0005 -0.0303 -0.0225 0.0103 0.0176 0.0557 0.0811 0.0942">
            <LRDFeature positionX="0" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3481">
        <HistogramWeakHypothesis predictionValues="0.021 0.0244 0.0024 -0.0039 0.0068 0.0034 0.0059 -0.0762 -0.0112 -0.0552 0.0088 0.0156 -0.0171 -0.0015 0.0376 0.0977 0.1035">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3447">
        <HistogramWeakHypothesis predictionValues="-0.0581 -0.0215 0.0234 0.0078 -0.0391 0.001 0.0254 0.0151 0.0542 0.0581 0.0239 0.0054 -0.0098 -0.0171 -0.0596 -0.0366 -0.0981">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3452">
        <HistogramWeakHypothesis predictionValues="-0.0444 0.064 -0.0132 -0.0557 -0.0386 0.0044 0.0063 0.02 -0.0352 0.0215 0.0059 0.0127 -0.0405 -0.0771 -0.1987 -0.126 -0.2344">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3604">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.123 -0.1157 -0.0366 -0.0059 0.0586 0.0176 0.0142 -0.0049 0.0054 -0.001 -0.0015 0.0283 -0.0273 -0.0527 -0.1597 -0.1079">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3623">
        <HistogramWeakHypothesis predictionValues="0.1245 0.0063 -0.0552 -0.0117 -0.0044 0.0063 0.0146 0.0186 0.0093 -0.0264 -0.0298 -0.021 -0.0112 0.0161 0.1187 0.0298 0.0151">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3667">
        <HistogramWeakHypothesis predictionValues="-0.0088 -0.0356 0.0303 0.0029 0.0474 -0.0107 -0.0054 0.0117 -0.0806 -0.0093 -0.0239 0.0249 -0.0122 -0.0132 -0.0254 0.0537 -0.0854">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3696">
        <HistogramWeakHypothesis predictionValues="0 -0.1099 -0.2344 -0.0923 0.0171 0.0005 -0.0059 0.021 0.0078 -0.0059 0.0127 -0.0146 0.0205 0.019 -0.04 -0.2002 -0.1187">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2612">
        <HistogramWeakHypothesis predictionValues="0.0698 0.0186 0.04 0.0088 0.0386 0.0234 0.0122 0.0234 0.0889 0.0103 -0.0493 -0.0132 -0.0532 -0.0142 -0.1357 -0.2129 -0.3652">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3105">
        <HistogramWeakHypothesis predictionValues="-0.0381 0.0991 0.0981 0.0532 0.0439 0.0259 -0.0566 -0.0938 -0.0449 -0.064 -0.0449 0.0249 0.0039 0.041 0.0356 0.041 0.0288">
            <LRDFeature positionX="14" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.312">
        <HistogramWeakHypothesis predictionValues="0.0161 -0.1094 -0.1284 -0.0313 -0.0342 -0.0269 -0.0073 0.0796 -0.0347 0.0444 -0.043 -0.0317 0.0308 0.0674 0.0244 0.0405 0.0122">
            <LRDFeature positionX="16" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2715">
        <HistogramWeakHypothesis predictionValues="-0.2593 -0.0161 -0.0391 -0.0181 0.041 0.0171 0.0176 0.0356 0.084 0.0063 0.0137 0.0361 -0.0249 -0.106 -0.1167 -0.166 -0.0542">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2939">
        <HistogramWeakHypothesis predictionValues="0.0571 -0.0459 -0.0288 -0.0029 0.0283 0.0054 -0.0981 -0.019 -0.0703 -0.0044 -0.0513 -0.0186 0.0195 0.0161 0.064 0 0.082">
            <LRDFeature positionX="24" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2778">
        <HistogramWeakHypothesis predictionValues="-0.1772 -0.022 -0.3208 -0.022 -0.022 -0.0015 0.0195 0.0601 0.0732 0.0161 -0.0229 -0.0068 -0.021 -0.0205 -0.0117 0.0776 0.0352">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2881">
        <HistogramWeakHypothesis predictionValues="-0.0996 -0.1826 0.0728 -0.001 0.0103 0.0044 0.0171 0 0.0015 -0.0229 -0.0122 0.0229 -0.0132 0.0342 -0.0542 0.0117 0.0342">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3013">
        <HistogramWeakHypothesis predictionValues="0.0464 -0.0444 0.0093 -0.0112 -0.0513 -0.0596 0.0273 0.0317 0.0146 0.0112 0.0586 0.082 -0.0127 -0.1426 -0.0449 -0.124 -0.0313">
            <LRDFeature positionX="2" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2764">
        <HistogramWeakHypothesis predictionValues="-0.292 -0.2339 -0.0654 -0.1104 -0.0254 -0.0586 -0.0518 0.0215 0.0054 0.0415 0.0493 -0.001 0.0068 -0.0195 -0.0098 0.0244 0.0054">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2798">
        <HistogramWeakHypothesis predictionValues="0.0273 0.0371 -0.0908 0.0254 0.0059 0.0244 -0.0288 -0.0181 0.1245 -0.0352 0.021 0.0122 0.0449 -0.0249 -0.0542 -0.1274 0.0068">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2837">
        <HistogramWeakHypothesis predictionValues="-0.1865 -0.1069 -0.0908 -0.0103 0.0435 0.0215 -0.0029 -0.0156 0.0376 -0.0259 -0.0054 0.0576 0.085 0.1177 0.1172 0.0928 0.0122">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2871">
        <HistogramWeakHypothesis predictionValues="0.021 0.022 0.0659 0.0449 0.0005 0.0444 0.0522 0.0479 -0.0327 -0.0142 -0.0396 -0.0288 -0.0854 -0.0249 -0.0278 -0.0327 0.0215">
            <LRDFeature positionX="16" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2993">
        <HistogramWeakHypothesis predictionValues="0.0801 0.0962 0.082 -0.0376 -0.0254 0.0054 -0.0762 -0.0098 -0.0225 -0.0107 -0.0522 -0.019 -0.0176 0.0161 0.0415 0.0195 0.0757">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2959">
        <HistogramWeakHypothesis predictionValues="-0.1416 -0.0093 -0.0181 0.0073 -0.0234 0.0181 0.0244 0.0786 0.0112 0.019 0.0249 0.0381 0.0088 0.0249 -0.0034 -0.063 -0.1509">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.29">
        <HistogramWeakHypothesis predictionValues="-0.0229 0.0547 0.0317 -0.0034 0.04 0.0117 0.0122 0.0117 0.0215 -0.0571 -0.042 0.0156 -0.0024 0.0342 -0.0137 0.0269 -0.1675">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3003">
        <HistogramWeakHypothesis predictionValues="0.0928 -0.0796 0.0576 0.062 -0.0381 -0.0347 -0.0132 -0.0083 0.0015 -0.0034 -0.002 0.0229 0.0244 0.0366 0.0537 -0.0078 -0.1279">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3188">
        <HistogramWeakHypothesis predictionValues="0.2393 0.1401 0.0918 0.0142 -0.0171 0.0029 -0.0244 -0.0303 -0.0347 -0.0176 0.0073 0.0103 0.0264 0.0151 0.0283 -0.0171 0.1787">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3232">
        <HistogramWeakHypothesis predictionValues="-0.0781 0.0308 -0.0493 -0.0229 0.0293 -0.0044 0.019 0.0093 -0.0215 0.0044 -0.0029 -0.0308 -0.1001 0.0542 0.0557 0.166 0.3042">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3213">
        <HistogramWeakHypothesis predictionValues="-0.0513 0.0396 0.0254 0.0015 -0.0005 -0.0063 -0.0122 -0.0122 -0.0483 -0.0767 -0.0342 0.0127 0.0234 0.0269 0.0513 0.0605 0.0327">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3184">
        <HistogramWeakHypothesis predictionValues="-0.0215 0.0088 0.0137 0.0137 -0.0249 0.0542 -0.0039 0.0273 -0.0024 0.0127 -0.0278 -0.0684 -0.0391 0.0078 0.0098 0.0952 0.1528">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3247">
        <HistogramWeakHypothesis predictionValues="-0.146 -0.0488 0.0044 -0.0317 0.0347 -0.0137 0.0054 -0.0166 0.1138 0.0161 0.0063 0.0127 0.0181 -0.1016 0.0107 -0.0405 -0.2319">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.333">
        <HistogramWeakHypothesis predictionValues="0.0356 0.04 0.0322 0.124 0.0332 0.0146 0.042 0.0273 0.1343 0.0122 -0.0313 -0.0356 -0.0112 0.0103 -0.0474 -0.0278 0.0298">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3394">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0864 -0.1118 -0.0479 -0.0425 -0.0044 -0.0107 0.0103 0.0415 0.0332 -0.0171 -0.02 0.0093 -0.0176 0.0664 0.0249 0.2139">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3447">
        <HistogramWeakHypothesis predictionValues="0.0708 -0.0898 0.0093 -0.0601 -0.0298 0.0073 -0.0083 0.0444 0.021 0.0054 0.0034 0.0024 0.0146 -0.0225 -0.0513 -0.0132 -0.3662">
            <LRDFeature positionX="0" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3389">
        <HistogramWeakHypothesis predictionValues="0.2817 0.1108 0.0029 0.0015 -0.0298 0.0054 -0.021 -0.0068 -0.02 -0.0425 0.0186 0.022 0.0142 -0.0132 0.0679 -0.0151 0.0854">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3315">
        <HistogramWeakHypothesis predictionValues="0.0098 -0.0483 -0.0073 0.0015 -0.0244 0.0044 0.0581 0.0469 -0.019 -0.0229 -0.0513 -0.0381 -0.0122 0.1006 0.0464 -0.0391 -0.0352">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3359">
        <HistogramWeakHypothesis predictionValues="-0.333 -0.1318 -0.0479 0.0708 0.0493 -0.0073 0.0283 -0.0059 -0.0425 0.021 0 -0.0044 -0.0215 -0.0117 -0.0342 -0.1025 -0.1455">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3281">
        <HistogramWeakHypothesis predictionValues="0.0342 0.0259 0.0527 0.0474 -0.0161 -0.0132 -0.0342 -0.0537 0.1045 0.002 -0.0215 0.062 0.0229 0.0225 0.1548 0.0156 -0.0664">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3267">
        <HistogramWeakHypothesis predictionValues="0.1016 -0.019 0.0293 0.0488 -0.0547 0.0093 0.0044 -0.0337 0.0181 0.0195 0.0386 0.0298 -0.0205 -0.1045 -0.0483 -0.0391 -0.0947">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.332">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.0088 0.0156 -0.002 0.0503 0.0156 0.001 0.0273 0.0703 0.0083 0.0166 0.04 0.0166 -0.0259 0.0181 -0.0723 -0.0498">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3379">
        <HistogramWeakHypothesis predictionValues="0.0752 0.042 -0.0645 0.0005 0.0327 0.002 0.0205 0.0039 0.0488 0.0059 -0.0278 -0.063 -0.0601 -0.0103 0.0845 0.0674 0.1626">
            <LRDFeature positionX="4" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3511">
        <HistogramWeakHypothesis predictionValues="-0.1294 -0.0752 -0.0728 -0.0137 -0.0137 -0.0068 -0.0137 0.0098 0.0913 0.0283 -0.0083 -0.0015 -0.0542 -0.1318 -0.0781 -0.0396 -0.144">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3418">
        <HistogramWeakHypothesis predictionValues="0.1318 0.1182 0.1558 0.0591 -0.0371 0.0132 0.0063 0.0186 0.0508 -0.0103 -0.0259 -0.042 0.0024 -0.0107 0.0088 -0.0093 0.0732">
            <LRDFeature positionX="8" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3408">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.02 0.0103 0.0098 0.0098 -0.0483 -0.02 -0.02 -0.0005 0.0444 0.0127 0.0332 0.0142 -0.0576 -0.0903 -0.1875 -0.0757">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3442">
        <HistogramWeakHypothesis predictionValues="-0.0488 0.1104 0.0469 0.0972 0.0381 0.0356 0 -0.0288 0.0127 -0.0229 -0.0073 0.019 0.0371 0.0288 0.0479 0.1206 0.187">
            <LRDFeature positionX="16" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3418">
        <HistogramWeakHypothesis predictionValues="0.1997 -0.0527 -0.0581 -0.042 -0.0396 0.0386 0.0391 0.0103 -0.0029 -0.0127 0.0195 -0.0137 0.0332 0.0156 -0.0479 -0.0771 -0.084">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3394">
        <HistogramWeakHypothesis predictionValues="0.0576 0.0703 -0.0083 -0.0215 0.0034 -0.0044 -0.0283 -0.0791 0.0059 -0.0405 -0.0166 0.0112 0.0425 0.0195 0.0103 -0.0049 0.0562">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3418">
        <HistogramWeakHypothesis predictionValues="-0.0244 0.0288 -0.0298 -0.0806 -0.0283 0.0308 -0.0264 0.0444 -0.0386 0.0435 -0.019 -0.0298 0.0288 -0.0278 0.0337 0.0273 0.0293">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3501">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.0537 -0.0112 0.0332 0.0078 -0.0117 -0.0068 0.0063 0.061 -0.0176 0.0005 -0.0361 0.0024 0.085 0.0117 0.2197 0.2485">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3394">
        <HistogramWeakHypothesis predictionValues="-0.0522 -0.0396 0.0254 0.0044 0 0.0322 0.0659 0.0347 0.0313 -0.0034 -0.0005 -0.043 -0.0132 -0.0244 -0.0825 0.0317 0.0762">
            <LRDFeature positionX="8" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3291">
        <HistogramWeakHypothesis predictionValues="0.0728 0.0225 -0.0405 0.0195 0.0464 0.0151 -0.02 -0.0239 0.0054 -0.0103 -0.0439 0.0142 0.0371 0.0332 -0.0474 -0.0474 -0.0723">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3472">
        <HistogramWeakHypothesis predictionValues="0.1133 0.0156 0.019 0.0459 -0.0098 0.0425 -0.0195 0.0054 0.0356 -0.0391 0.0259 0.0049 -0.0049 -0.0537 -0.0298 -0.0571 0.0532">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3623">
        <HistogramWeakHypothesis predictionValues="0.0166 -0.0376 -0.0488 -0.0537 -0.0645 -0.0327 -0.001 0.0225 0.0063 -0.0039 0.0137 0.0151 0.0347 0.0283 0.0005 -0.1006 -0.0288">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3569">
        <HistogramWeakHypothesis predictionValues="-0.2217 -0.2412 -0.1025 -0.0347 -0.0273 -0.0044 -0.0054 0.0229 0.0845 0.0073 0.0117 -0.0063 -0.0137 -0.0752 -0.1211 0.0254 0.0581">
            <LRDFeature positionX="16" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3589">
        <HistogramWeakHypothesis predictionValues="0.1367 0.0474 0.0972 0.001 0.0229 -0.021 -0.0151 -0.0493 0.019 -0.0386 0.0034 0.0225 -0.0278 0.0234 0.021 0.0532 0.0913">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3711">
        <HistogramWeakHypothesis predictionValues="-0.0176 0.0107 0.0547 0.0527 -0.0435 -0.0137 0.0322 0.0225 -0.0664 0.0078 0.0166 -0.0049 -0.0015 0.0054 -0.0747 -0.189 -0.1133">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3652">
        <HistogramWeakHypothesis predictionValues="-0.2036 -0.0024 -0.083 -0.043 -0.0103 -0.0317 0.0083 0.0073 -0.0107 0.0088 0.0195 -0.0522 -0.0166 0.0786 -0.0015 0.1343 0.1357">
            <LRDFeature positionX="8" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3726">
        <HistogramWeakHypothesis predictionValues="0.0264 0.0557 0.0898 0.0088 -0.0522 0.0229 0.0068 0.0264 0.0605 -0.0034 -0.0547 -0.0581 -0.0215 0.0381 0.0044 0.0649 0.082">
            <LRDFeature positionX="0" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.375">
        <HistogramWeakHypothesis predictionValues="-0.1055 -0.0713 0.0381 -0.0469 -0.0098 0.0176 0.0015 0.0146 -0.0493 0.0386 0.0205 -0.0044 -0.0771 -0.0356 0.0029 0.0244 0.0259">
            <LRDFeature positionX="24" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3701">
        <HistogramWeakHypothesis predictionValues="-0.0049 -0.0928 -0.002 -0.0254 0.0181 0.0151 0.0078 -0.0078 0.0381 0.0117 0.022 0.0205 0.0132 0.0503 -0.0103 -0.0479 -0.1206">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.375">
        <HistogramWeakHypothesis predictionValues="0.0552 -0.019 0.0674 -0.0059 0.0142 -0.0342 -0.0112 -0.0518 0.0488 0.0151 -0.0142 -0.0098 -0.0156 -0.0103 0.0493 0.0854 0.0581">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3813">
        <HistogramWeakHypothesis predictionValues="-0.0254 -0.0015 -0.0532 0.0029 0.0244 -0.001 -0.0078 -0.0044 -0.0356 -0.0088 -0.0322 0.0215 0.0747 0.0688 0.0957 0.0112 -0.04">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3672">
        <HistogramWeakHypothesis predictionValues="0.0293 -0.0718 -0.0273 0.0103 0.0581 -0.0112 -0.0396 0.0063 -0.0073 0.0498 -0.0181 0.0269 0.0298 -0.0249 0.0083 0.0068 -0.0376">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3779">
        <HistogramWeakHypothesis predictionValues="0.0938 -0.0591 0.019 -0.022 -0.0161 0.0181 0.0098 0.0005 -0.0195 0.0317 -0.0337 -0.0308 -0.02 0.0381 0.0146 -0.0122 -0.0356">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3711">
        <HistogramWeakHypothesis predictionValues="-0.0317 -0.0142 -0.0029 0.0591 0 0.001 0.0288 -0.0308 -0.0068 -0.0205 -0.0396 0.0034 -0.02 -0.0088 -0.0479 0.0483 0.0845">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3794">
        <HistogramWeakHypothesis predictionValues="0.2407 0.021 -0.0278 0.0098 -0.0156 0.022 -0.021 -0.0088 -0.0093 0.0156 0.0327 0.0293 -0.022 0.0083 -0.0278 -0.0435 -0.0449">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3774">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.0034 -0.0039 -0.0654 -0.041 0.0112 0.021 0.0103 0.0415 0.0244 0.0391 0.0376 0.0444 -0.0215 0.0132 -0.0249 -0.1348">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3896">
        <HistogramWeakHypothesis predictionValues="-0.0254 -0.0444 -0.0068 0.0112 -0.0273 -0.0054 -0.0083 0.0391 0.0156 0.0356 0.0234 0.0444 -0.0122 -0.02 -0.1045 0.0156 0.0635">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.394">
        <HistogramWeakHypothesis predictionValues="0.1602 -0.0156 0.0146 0.0313 -0.001 0.021 -0.0024 0.0098 -0.0059 -0.0259 -0.022 -0.0322 -0.041 0.0391 0.041 0.0396 0.1577">
            <LRDFeature positionX="22" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3804">
        <HistogramWeakHypothesis predictionValues="0.0781 0.0054 0.0078 -0.0552 -0.04 -0.0132 0.02 0.0698 -0.001 0.0215 -0.0122 -0.002 -0.0054 0.0317 -0.0181 -0.0645 -0.0762">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.396">
        <HistogramWeakHypothesis predictionValues="0.0151 0.062 0.019 -0.001 -0.0391 0.0396 0.0063 -0.0205 0.0044 0.0044 -0.0088 0.0137 -0.064 0.0107 0.063 0.1016 0.2847">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4043">
        <HistogramWeakHypothesis predictionValues="-0.0801 0.0933 -0.1152 -0.0415 -0.0566 -0.0327 -0.0469 0.0171 0.0376 -0.0015 0.0005 0.0283 0.001 -0.0776 0.0039 -0.1143 -0.2212">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4058">
        <HistogramWeakHypothesis predictionValues="0.1328 0.0078 -0.0273 -0.002 0.0283 -0.0356 0.02 0.0098 0.0049 -0.0176 -0.0078 0.0112 0.0405 -0.0098 -0.0635 0.022 -0.2207">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3862">
        <HistogramWeakHypothesis predictionValues="0.0547 0.0337 0.0806 0.0176 -0.0083 -0.0493 0.0195 -0.0117 0.0093 0.0107 0.0293 -0.0015 -0.0078 -0.0474 -0.0298 -0.2256 -0.1206">
            <LRDFeature positionX="8" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3882">
        <HistogramWeakHypothesis predictionValues="-0.0483 0.0015 0.0293 -0.0059 -0.0352 0.0273 -0.0239 0.0469 0.0806 0.02 0.0039 -0.0112 -0.0122 -0.0205 -0.0078 -0.0605 0.104">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4019">
        <HistogramWeakHypothesis predictionValues="0.1865 -0.0127 0.0127 -0.0083 0.0015 -0.0083 -0.0049 0.0024 0.0083 -0.0078 -0.0122 0.0029 -0.0391 0.0112 0.0234 0.0918 0.1968">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3843">
        <HistogramWeakHypothesis predictionValues="0.0547 -0.083 0.0229 -0.0205 0.0127 0.0049 0.0229 0.022 -0.0513 -0.0293 -0.0288 -0.0156 -0.0098 0.022 0.0313 0.0288 0.1284">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3984">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0591 -0.1206 -0.0269 -0.0078 0.041 0.022 -0.0171 0.0322 0.0146 0.0063 0.0039 -0.0078 -0.0386 -0.1699 -0.063 -0.0879">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3999">
        <HistogramWeakHypothesis predictionValues="0.0825 -0.0625 -0.0405 -0.0068 -0.0107 0.0083 -0.002 -0.0054 -0.0498 -0.0498 -0.0396 -0.0234 0.0234 -0.0049 0.0205 0.002 0.0981">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3975">
        <HistogramWeakHypothesis predictionValues="-0.0225 -0.0259 -0.02 0.0552 -0.0049 -0.0142 0.0083 -0.0713 -0.0015 -0.0088 -0.0024 0.0435 -0.0068 0.0376 -0.0322 0.0059 0.0264">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.395">
        <HistogramWeakHypothesis predictionValues="-0.2729 -0.0522 -0.0669 -0.041 0.0098 0.0171 0.0137 0.0034 0.0146 0.0068 -0.0166 0.021 -0.0171 0.0308 -0.0059 -0.1807 -0.103">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4019">
        <HistogramWeakHypothesis predictionValues="0.0269 0.0181 0.0039 0.0078 -0.0361 -0.0034 -0.0537 -0.0503 0.001 -0.0278 -0.0156 -0.0215 0.0239 0.0332 0.0044 0.0913 0.0337">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4097">
        <HistogramWeakHypothesis predictionValues="-0.2095 -0.0513 -0.02 -0.0205 0.0117 -0.0122 0.0015 0.0068 0.0566 -0.0044 0.0562 -0.0088 -0.0513 -0.0645 -0.0337 0.0815 0.0884">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4053">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.0645 -0.0176 0.0166 0.0537 -0.0151 -0.0039 0.0088 -0.0132 0.0112 -0.0366 0.0288 0.0059 -0.0039 0.0205 0.0342 -0.1938">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4102">
        <HistogramWeakHypothesis predictionValues="-0.2393 0.0137 0.0215 0.0151 0.0142 0.0181 -0.0024 -0.0171 -0.0122 -0.0317 0.0015 -0.0469 0.0088 0.1162 0.0737 0.1367 -0.0322">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3975">
        <HistogramWeakHypothesis predictionValues="-0.0952 0.0415 -0.0669 0.0845 -0.0039 0.0361 0.0283 -0.0186 0.0176 0.0078 -0.0059 -0.0146 -0.0571 -0.0308 0.062 0.0854 0.0708">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4121">
        <HistogramWeakHypothesis predictionValues="0.0015 -0.022 0.061 0.0352 0.0195 0.0254 0.0083 0.0161 -0.0181 0.0269 -0.0342 0.0029 -0.0078 -0.0352 -0.0137 -0.0586 0.0635">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4019">
        <HistogramWeakHypothesis predictionValues="-0.0532 -0.0728 -0.0889 -0.0396 -0.0552 0.0054 0.0205 0.0293 -0.0459 0.0308 0.002 -0.0166 0.0229 -0.0249 -0.0977 -0.1353 -0.126">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4023">
        <HistogramWeakHypothesis predictionValues="-0.0186 0.0044 0.0342 0.0107 -0.0083 -0.0024 -0.0396 0.0195 -0.0015 -0.0137 -0.0332 0.0239 0.0083 0.0649 0.0063 0.062 -0.1323">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4121">
        <HistogramWeakHypothesis predictionValues="0.0034 0.0112 0.0298 0 -0.001 -0.0127 -0.0146 0.0127 -0.0063 0.0151 0.0405 0.0313 0.0234 -0.0259 -0.0112 -0.0596 0.0098">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4102">
        <HistogramWeakHypothesis predictionValues="0.0708 0.082 0.0781 0.0703 0.0322 -0.0122 -0.002 0.0293 -0.0093 -0.042 -0.0142 -0.0195 -0.0088 0.0508 0.0313 0.1592 -0.0068">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4194">
        <HistogramWeakHypothesis predictionValues="0.0215 0.1631 -0.022 -0.1421 -0.0684 -0.0532 -0.0415 0.0171 0.0542 0.0024 0.0039 0.0146 0.0269 -0.0054 -0.0947 -0.0884 -0.0273">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.418">
        <HistogramWeakHypothesis predictionValues="0.0513 -0.0527 -0.104 0.021 0.0293 0.0068 0.0244 -0.0273 0.0005 0.0352 -0.0269 -0.0283 -0.001 0.0132 0.0518 0.0327 0.1177">
            <LRDFeature positionX="20" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4199">
        <HistogramWeakHypothesis predictionValues="-0.2949 -0.1055 -0.0366 0.0034 -0.0229 -0.0122 0.0146 -0.0132 0.0181 -0.0063 0.0127 0.0571 0.0151 -0.0073 -0.0215 -0.0278 0.0522">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4292">
        <HistogramWeakHypothesis predictionValues="0.0898 0.0698 0.0488 -0.0015 -0.0215 0.0103 -0.019 -0.0303 0.0449 -0.0542 -0.0234 -0.0269 0.0215 0.0176 0.0117 0.0342 0.0176">
            <LRDFeature positionX="8" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4194">
        <HistogramWeakHypothesis predictionValues="0.0068 0.0903 0.0288 -0.0371 -0.0303 -0.0474 -0.0347 -0.0435 0.0259 -0.0332 -0.0405 -0.0044 -0.0127 0.0293 0.0313 0.042 -0.0537">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4136">
        <HistogramWeakHypothesis predictionValues="0.0635 0.0376 0.0391 0.0259 -0.0259 -0.0269 -0.0381 -0.0366 0.0483 -0.0332 0.0142 0.0176 0.0073 0.0552 0.0459 -0.0112 0.0771">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4165">
        <HistogramWeakHypothesis predictionValues="0.002 -0.0029 0.0239 0.0005 0.0146 -0.0332 -0.0356 0.0029 0.0347 -0.0063 0.0044 0.0464 0.0039 -0.0024 -0.0649 -0.021 0.1055">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4297">
        <HistogramWeakHypothesis predictionValues="0.1567 0.0835 0.1309 -0.0029 -0.042 -0.0044 0.0044 0.0151 -0.0132 -0.0049 -0.019 -0.0313 -0.0142 0.0024 0.0439 0.1675 0.1523">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4292">
        <HistogramWeakHypothesis predictionValues="-0.0313 0.0137 -0.0142 0.0205 -0.0083 0.0137 -0.0479 0.0205 0.084 0.021 -0.0581 -0.001 -0.0532 -0.021 0.0317 0.1284 0.0107">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4331">
        <HistogramWeakHypothesis predictionValues="-0.0894 -0.0718 -0.0449 0.0186 -0.001 -0.0195 0.0103 -0.0239 0.0029 0.0244 0.0059 0.0103 0.0459 0.0205 0.042 0.0171 -0.1494">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4419">
        <HistogramWeakHypothesis predictionValues="-0.2642 0.0908 0.0483 0.0571 0.0454 -0.0171 0.0151 0.0137 -0.0303 -0.0103 -0.0088 -0.0415 -0.0557 0.0308 0.0249 0.1831 0.1646">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4346">
        <HistogramWeakHypothesis predictionValues="0.1147 0.0464 0.0635 0.0845 -0.022 -0.0444 0.0146 -0.002 -0.0459 -0.0122 0.0322 -0.0049 0.0547 0.0527 -0.0083 0.0562 -0.064">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4121">
        <HistogramWeakHypothesis predictionValues="-0.0103 0.043 0.0229 0.0239 -0.0352 -0.0654 -0.0313 0.0469 -0.0259 0.0337 0.0146 0.019 -0.0522 -0.0054 -0.0142 -0.0078 -0.043">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4326">
        <HistogramWeakHypothesis predictionValues="-0.0435 -0.0698 -0.0415 0.0107 0.0171 -0.0029 -0.0146 0.0498 0.0259 0.0303 -0.0376 -0.0073 0.0317 -0.0142 -0.0288 0.0015 0.0493">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4336">
        <HistogramWeakHypothesis predictionValues="0.1108 0.0156 0.0278 -0.0435 0.0371 0 -0.0439 -0.0264 -0.0112 0.0215 0.0078 0.0044 -0.0352 -0.0205 -0.0327 0.0083 0.0635">
            <LRDFeature positionX="14" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4282">
        <HistogramWeakHypothesis predictionValues="-0.0493 -0.0986 -0.0313 -0.0313 0.02 0.0005 0.0171 0.019 0.0542 -0.019 0.0259 0.0107 0.0347 0.0015 0.0039 0.0088 -0.1436">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4253">
        <HistogramWeakHypothesis predictionValues="-0.0264 0.0034 0.0508 0.0229 0.019 -0.0093 -0.0054 0.0444 0.0049 -0.041 -0.0098 -0.0039 0 0.0298 0.0386 -0.0195 -0.0679">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4199">
        <HistogramWeakHypothesis predictionValues="-0.0308 0.002 0.0029 -0.0806 -0.0601 0.0005 0.0088 0.0146 -0.0283 -0.0049 0.0425 -0.0044 -0.0229 -0.0225 -0.1714 -0.1997 -0.0503">
            <LRDFeature positionX="0" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4404">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0127 -0.0088 -0.0054 0.0024 -0.0117 0.001 -0.0146 -0.0171 -0.0151 0.0723 0.0913 0.0444 0.022 -0.0044 -0.2861 0.0039">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4307">
        <HistogramWeakHypothesis predictionValues="-0.0044 0.0078 0.1045 0.0674 -0.0195 -0.0225 -0.0454 0.0049 0.0254 0.0264 -0.0142 -0.0068 0.0117 0.0356 0.0176 -0.1514 -0.0972">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4292">
        <HistogramWeakHypothesis predictionValues="-0.0742 0.0327 0.0229 0.0063 -0.0215 -0.0073 -0.0566 -0.0127 -0.0122 -0.0684 -0.0078 0.0054 0.064 -0.0146 -0.0127 -0.0439 -0.0176">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4458">
        <HistogramWeakHypothesis predictionValues="-0.0991 -0.085 0.0005 -0.0483 -0.0132 -0.0063 0.002 0.0059 -0.0513 0.0303 0.0234 -0.0103 -0.002 0.0117 -0.1118 0.0635 0.1675">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4546">
        <HistogramWeakHypothesis predictionValues="0.0972 0.2422 0.1201 0.0498 -0.0093 -0.0137 -0.0327 0 -0.0181 0.0098 -0.0146 0.0103 -0.02 0.0708 0.1255 0.2075 0.1074">
            <LRDFeature positionX="0" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4561">
        <HistogramWeakHypothesis predictionValues="-0.0732 -0.1216 -0.0215 -0.0088 0.0161 0.0264 0.0171 0.0049 0.0698 -0.0034 -0.0015 -0.0098 -0.0244 -0.0801 0.0386 -0.0527 -0.0078">
            <LRDFeature positionX="0" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4316">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.0127 -0.0024 0.0024 0.0073 0.0166 0.0044 -0.0605 -0.0239 -0.0566 -0.0029 -0.0176 0.0503 0.043 -0.0078 -0.0547 0.0732">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4497">
        <HistogramWeakHypothesis predictionValues="-0.0347 -0.0078 0.0078 0.0176 -0.0337 -0.04 0.0039 0.0313 0.0371 0.0762 0.0024 -0.0249 -0.0317 0.0049 0.0146 0.0288 -0.0879">
            <LRDFeature positionX="12" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4443">
        <HistogramWeakHypothesis predictionValues="0.0415 0.0449 0.0034 -0.021 -0.0166 -0.0181 -0.0054 -0.0615 0.02 -0.0425 0.0313 0.0063 -0.0107 0.0342 0.0005 0.02 0.0073">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4482">
        <HistogramWeakHypothesis predictionValues="-0.1641 -0.1504 -0.0957 -0.0195 -0.0098 0.0142 0.0176 0.0112 -0.0322 0.0259 0.0039 -0.0063 -0.0591 -0.0835 -0.0391 -0.0293 -0.0269">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4463">
        <HistogramWeakHypothesis predictionValues="0.019 0.0005 -0.0518 -0.0684 -0.0239 0.0117 0.0381 0.0098 -0.0396 0.0029 -0.0649 0.0337 -0.0313 -0.0947 0.0039 0.0186 -0.0005">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4658">
        <HistogramWeakHypothesis predictionValues="0.022 0.0156 0.0571 -0.0479 0.0459 0.0483 0.0459 0.0078 0.0425 -0.0269 -0.0127 -0.019 -0.0269 0.0059 0.0278 -0.0132 0.0532">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4736">
        <HistogramWeakHypothesis predictionValues="-0.0132 -0.0327 -0.002 0.0142 0.0205 0.0142 0.0234 0.0093 0.0918 0.0317 0.0205 -0.0522 -0.0566 -0.0811 -0.0996 -0.1377 -0.2529">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4746">
        <HistogramWeakHypothesis predictionValues="0.0815 0.1274 -0.0273 0.0313 -0.0342 -0.0269 -0.0005 0.0059 -0.002 -0.0049 0.0015 0.0151 0.0171 -0.0269 -0.0317 -0.165 -0.0757">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4683">
        <HistogramWeakHypothesis predictionValues="0.0972 -0.0059 -0.0112 -0.0024 -0.0083 0.0063 0.0352 0.0049 -0.0347 0.0239 0.0132 -0.0073 -0.0737 -0.0566 0.0264 0.0938 0.0166">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4688">
        <HistogramWeakHypothesis predictionValues="0.1782 0.105 0.0645 0.041 0.0469 0.0396 0.0229 -0.0151 -0.0176 -0.0093 -0.0132 -0.0269 0.02 -0.0254 0.0405 0.1245 0.1641">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4614">
        <HistogramWeakHypothesis predictionValues="0.0435 0.0229 0.0435 -0.0015 -0.0029 -0.0356 0.021 0.0371 0.001 0.0117 -0.0244 -0.0425 0.0327 0.0747 -0.02 0.0381 -0.0391">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.46">
        <HistogramWeakHypothesis predictionValues="0.0376 0.0947 0.0444 0.0142 0.02 0.0029 0.021 -0.0049 0.0317 -0.0527 -0.0229 0.0254 0.0293 0.0815 0.0596 0.0483 0.022">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4536">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.0205 -0.0039 0.0107 0.0229 -0.0254 -0.0352 0.0498 0.0049 0.041 -0.0566 -0.0049 0.0293 0.0146 -0.0068 0.0264 -0.0073">
            <LRDFeature positionX="22" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4658">
        <HistogramWeakHypothesis predictionValues="-0.2134 -0.1719 -0.0645 -0.0479 -0.0005 0.02 0.0244 -0.0171 0.0703 0.0239 -0.0166 -0.0234 -0.0576 -0.0313 -0.0244 -0.0278 -0.1255">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4629">
        <HistogramWeakHypothesis predictionValues="-0.2041 -0.1328 -0.1025 -0.0269 0.0479 0.0161 -0.0186 0.0049 -0.0249 0.0356 -0.022 -0.0278 0.0068 -0.0112 -0.061 -0.0288 0.0444">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4604">
        <HistogramWeakHypothesis predictionValues="0.1392 0.1733 0.1318 0.0933 0.0024 0.0083 0.0103 -0.0288 -0.0059 -0.0396 -0.0435 -0.0088 -0.0171 -0.019 -0.0142 0.0288 0.0508">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4609">
        <HistogramWeakHypothesis predictionValues="0.0146 0.0732 0.0229 0.0874 -0.0088 -0.0132 -0.0088 -0.0078 -0.0376 -0.0161 -0.0322 0.0234 0.0229 0.0586 0.0225 0.0015 -0.1577">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4565">
        <HistogramWeakHypothesis predictionValues="0.0391 0.0317 0.0264 -0.0796 -0.0054 0.0332 -0.0117 -0.0156 0.0977 -0.0254 0.0029 0.019 -0.0156 0.0635 -0.002 0.0146 0.1055">
            <LRDFeature positionX="2" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4678">
        <HistogramWeakHypothesis predictionValues="0.0347 0.1538 0.1279 0.1196 0.0322 -0.0293 -0.0273 0.0039 -0.0356 0.0269 -0.0093 -0.0073 -0.0229 0.0132 0.0342 0.1152 -0.0005">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4575">
        <HistogramWeakHypothesis predictionValues="-0.1919 -0.2549 -0.1123 -0.0137 0.0591 0.0288 -0.0029 -0.0156 0.0391 -0.0059 0.0073 -0.0054 -0.0049 0.0317 -0.0166 -0.022 -0.0747">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4668">
        <HistogramWeakHypothesis predictionValues="0.186 0.0479 -0.062 -0.0195 0.0166 0.0039 -0.0073 0.001 -0.0127 0 0.0288 0.0356 -0.0195 -0.0488 -0.1104 -0.1455 -0.0713">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4683">
        <HistogramWeakHypothesis predictionValues="0.0483 -0.0991 -0.0469 -0.0757 -0.0483 -0.0063 0.0093 0.0308 -0.0161 0.0298 0.0151 -0.0229 -0.0371 -0.0669 -0.0498 0.063 -0.021">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4722">
        <HistogramWeakHypothesis predictionValues="-0.0386 -0.0337 0.0137 0.0015 -0.0112 0.0015 -0.0439 -0.0151 -0.0239 -0.0015 0.0044 0.0435 -0.0122 -0.0371 0.0005 0.0791 0.1323">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4775">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.1006 -0.0649 -0.0347 0.0264 0.0532 0.022 -0.0054 0.0527 0.0039 -0.0137 -0.0234 -0.0142 -0.0347 0.0122 0.0107 0.1665">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4771">
        <HistogramWeakHypothesis predictionValues="0.0708 0.0703 -0.0054 0.0215 -0.002 -0.0288 -0.0015 -0.0591 -0.0127 0.0015 0.0469 0.0313 0.0439 0.0347 0.001 -0.0576 -0.0991">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4766">
        <HistogramWeakHypothesis predictionValues="0.1855 -0.0156 -0.0107 -0.0352 -0.002 -0.0181 0.041 -0.022 0.0527 -0.0229 -0.0063 0.0259 -0.0244 -0.0181 0.0225 0.0386 0.0547">
            <LRDFeature positionX="14" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4927">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0801 -0.0029 0.0127 -0.0137 0.0024 0.0298 0.0068 -0.0361 0.0151 0.0269 -0.0405 -0.042 -0.0469 -0.1592 -0.1406 -0.0366">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4863">
        <HistogramWeakHypothesis predictionValues="0.0601 -0.105 -0.0093 0.001 -0.0088 -0.001 0.0088 -0.0137 -0.0776 0.0068 0.04 -0.0283 0.0366 -0.0581 0.0781 0.0698 0.0122">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.478">
        <HistogramWeakHypothesis predictionValues="0.0845 0.0547 0.0298 0.0024 -0.0479 0.0015 -0.02 -0.0493 -0.0029 0.0171 -0.0396 -0.0063 -0.0225 0.0249 -0.0215 0.0283 0.0767">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4858">
        <HistogramWeakHypothesis predictionValues="-0.0933 0.0527 0.0801 0.0449 0.084 -0.0098 0.0078 -0.0249 0.0425 -0.02 -0.0083 0.0552 0.0083 0.0747 0.0278 -0.0132 0.0894">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4854">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.0186 -0.0347 0.0254 0.0054 0.001 -0.0313 0.0117 -0.0107 0.0088 -0.002 -0.0015 -0.0044 0.0288 -0.0034 0.019 -0.1704">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4697">
        <HistogramWeakHypothesis predictionValues="-0.1787 -0.1152 -0.1055 -0.0435 0.0498 0.0117 0.019 0.0176 -0.0796 0.0103 0.0142 -0.0093 -0.0195 -0.0103 -0.0649 -0.0552 -0.0986">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.48">
        <HistogramWeakHypothesis predictionValues="0.085 0.002 -0.0425 -0.0391 -0.0371 0.0044 0.02 0.0313 0.0654 -0.0015 -0.0254 -0.0229 -0.0894 0.0107 -0.0186 0.0215 -0.0703">
            <LRDFeature positionX="22" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.1006 -0.1016 -0.105 -0.0225 -0.0005 -0.0195 0.0234 0.0181 0.022 0.0166 -0.021 -0.0073 -0.0049 -0.0083 0.0547 0.0562">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4976">
        <HistogramWeakHypothesis predictionValues="-0.1016 0.0522 0.04 0.041 -0.0059 -0.0264 -0.0098 0 0.0054 -0.0498 -0.0244 -0.0347 -0.0142 0.0186 0.0029 0.0371 0.0566">
            <LRDFeature positionX="8" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4907">
        <HistogramWeakHypothesis predictionValues="-0.0396 0.0029 0.0361 -0.0049 0.02 -0.0225 -0.0249 -0.0503 -0.0107 0.0142 0.0488 0.0566 0.0527 -0.0103 -0.0127 -0.1519 -0.0605">
            <LRDFeature positionX="20" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5054">
        <HistogramWeakHypothesis predictionValues="0.0986 0.0332 0.0396 -0.0068 0.0161 -0.021 -0.0044 -0.0342 -0.0249 -0.0122 -0.0039 -0.0117 -0.0083 -0.0151 -0.0371 0.0298 0.0674">
            <LRDFeature positionX="24" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5156">
        <HistogramWeakHypothesis predictionValues="-0.1934 -0.1807 -0.0977 -0.0342 -0.0049 0.0098 -0.0044 0.0156 0.0308 0.0127 -0.001 -0.0586 0.0054 -0.0444 0.0112 -0.0342 -0.0767">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5171">
        <HistogramWeakHypothesis predictionValues="0.1694 0.0361 0.0063 -0.0015 -0.0215 -0.0078 -0.002 0.0112 -0.0508 -0.0015 0.0063 -0.0005 0.0142 -0.041 0.0171 0.0127 0.1724">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5161">
        <HistogramWeakHypothesis predictionValues="0.1382 0.0532 0.0317 -0.0195 -0.0112 -0.0137 -0.002 -0.0298 0.0034 -0.0132 -0.0352 -0.0112 -0.0166 0.04 0.0005 0.0347 0.0303">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5122">
        <HistogramWeakHypothesis predictionValues="-0.0557 0.0483 0.1045 0.0117 -0.0034 -0.001 -0.0166 0.0146 -0.0269 0.0122 -0.0039 -0.0605 0.022 0.0757 0.0503 0.0513 0.1367">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5132">
        <HistogramWeakHypothesis predictionValues="0.0845 0.1167 0.1001 0.0747 0.0327 -0.0137 -0.0088 -0.0171 -0.0371 -0.0117 -0.0107 -0.0195 0.0088 0.0151 0.0322 0.1074 -0.1191">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4995">
        <HistogramWeakHypothesis predictionValues="0.0298 0.0522 0.02 -0.0073 0.0103 0.0259 -0.0195 -0.0527 0.02 0.0356 -0.0137 0.0171 0.0347 0.0156 -0.0293 -0.0542 -0.0864">
            <LRDFeature positionX="4" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4927">
        <HistogramWeakHypothesis predictionValues="-0.0537 -0.0718 0.0742 0.0654 0.0049 -0.002 0.0107 -0.0132 0.0103 -0.0415 -0.0229 -0.0464 0.043 0.0908 0.0649 0.1079 0.0815">
            <LRDFeature positionX="6" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5024">
        <HistogramWeakHypothesis predictionValues="-0.1396 -0.0137 0.041 -0.022 0.0098 -0.019 0.0083 0.0156 -0.0215 0.0215 0.0098 -0.002 -0.0024 -0.0264 -0.0562 0.0391 0.0747">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5034">
        <HistogramWeakHypothesis predictionValues="-0.0991 -0.0669 0.061 0.0317 0 -0.0039 0.02 -0.0093 -0.0498 0.0161 -0.0059 -0.0122 -0.0337 -0.0381 0.0044 -0.0815 -0.1519">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5181">
        <HistogramWeakHypothesis predictionValues="-0.022 -0.1387 -0.04 -0.1738 -0.0645 0.0015 0.0195 0.0088 -0.0146 0.0107 0.0103 0.0049 -0.041 -0.0518 -0.085 -0.0894 -0.1494">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5225">
        <HistogramWeakHypothesis predictionValues="-0.2075 0.0259 -0.0117 0.0151 0.0103 0.0171 -0.0151 -0.0068 -0.022 -0.0117 0.0112 0.0029 -0.0176 -0.0127 0.0093 0.0586 0.2983">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5269">
        <HistogramWeakHypothesis predictionValues="-0.0444 -0.0957 -0.0132 0.0605 0.0752 0.0049 -0.0029 -0.0381 0.0259 -0.0146 -0.0195 -0.0103 -0.0107 -0.0127 0.0015 0.0117 -0.0498">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5225">
        <HistogramWeakHypothesis predictionValues="0.0649 -0.0347 -0.0264 -0.0552 -0.0288 0.0073 0.0015 0.0161 0.0835 0 0.0225 0.0029 -0.0391 -0.0034 -0.1567 -0.0635 -0.0386">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5195">
        <HistogramWeakHypothesis predictionValues="0.1567 0.1592 -0.0571 -0.0508 -0.0337 -0.0278 -0.0283 0.0244 0.0186 -0.0137 -0.0205 0.0054 0.0254 0.019 0.0132 0.0386 -0.0684">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5176">
        <HistogramWeakHypothesis predictionValues="0.0894 0.0225 -0.0366 -0.0391 -0.0615 -0.0308 -0.043 -0.0156 0.0098 0.0239 0.0024 0.0078 0.0503 0.0449 -0.0161 -0.0356 -0.0742">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.521">
        <HistogramWeakHypothesis predictionValues="0.0151 -0.0649 -0.082 -0.0371 0.0088 0.0166 -0.0098 0.0366 0.063 0.0166 0.0386 -0.0151 -0.0039 -0.0317 -0.0718 -0.0518 0.0679">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5239">
        <HistogramWeakHypothesis predictionValues="0.1382 -0.0576 -0.0015 -0.0483 -0.0283 0.0132 0.0171 0.022 -0.0264 0.0142 -0.0308 0.0405 -0.0215 -0.0283 -0.0347 0.0532 0.1748">
            <LRDFeature positionX="22" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5225">
        <HistogramWeakHypothesis predictionValues="-0.0283 0.0176 0.0142 0.082 0.041 0.0366 -0.0024 -0.0278 -0.0479 0.019 0.0229 -0.0264 -0.0439 -0.0288 0.0029 0.0269 0.0186">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5195">
        <HistogramWeakHypothesis predictionValues="0.0923 -0.0972 0.0518 0.0234 -0.0083 -0.0107 -0.0088 -0.0034 0.0571 0.019 0.002 -0.0522 0.0244 0.0449 0.0522 0.0415 -0.0747">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5278">
        <HistogramWeakHypothesis predictionValues="0.1826 0.0078 0.0591 0.0864 0 0.022 0.0303 0.0024 0.0405 0.0044 0.0034 0.0264 -0.0093 -0.0332 -0.0317 -0.0269 0.0483">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5249">
        <HistogramWeakHypothesis predictionValues="0 0.0078 0.0176 0.0303 -0.0107 0.0093 -0.021 -0.0479 0.0332 -0.0425 -0.0337 -0.021 0.0059 -0.0107 0.0244 0.0571 0.0649">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5308">
        <HistogramWeakHypothesis predictionValues="0.021 -0.1064 -0.0034 0.0142 -0.0181 -0.019 0.0239 0.022 -0.0254 0.0171 0.0083 -0.0366 -0.043 -0.0547 0.0239 0.062 0.2246">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5293">
        <HistogramWeakHypothesis predictionValues="0.0518 -0.0234 -0.0361 -0.0342 -0.001 0.0298 0.0356 0.0068 0.021 -0.0137 -0.0127 -0.0146 0.0435 0.0063 0.0132 -0.0884 -0.1724">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5278">
        <HistogramWeakHypothesis predictionValues="0.0308 -0.0654 -0.0566 0.0352 0.0308 0.0425 -0.0132 -0.0127 -0.0679 -0.0313 -0.0161 0.0562 0.0073 0.0063 -0.0303 -0.0088 -0.0273">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5293">
        <HistogramWeakHypothesis predictionValues="0.0117 -0.0659 -0.0483 -0.0225 -0.0049 -0.0293 0.0024 0.0322 0.0059 0.0474 0.0142 -0.0029 -0.019 -0.0562 -0.0879 -0.1177 0.0127">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5273">
        <HistogramWeakHypothesis predictionValues="0.1387 -0.0063 0.0479 0.0532 0.0181 -0.0298 -0.0439 -0.0352 -0.0166 -0.0283 -0.02 -0.001 -0.0249 0.0288 0.0791 0.0679 0.0566">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5396">
        <HistogramWeakHypothesis predictionValues="-0.0879 -0.0313 -0.106 -0.0742 -0.019 -0.0005 0.021 -0.0225 -0.0137 0.0381 -0.0103 0.0239 -0.0225 0.0205 0.0483 -0.0171 0.0093">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5264">
        <HistogramWeakHypothesis predictionValues="-0.0107 0.0298 0.0205 0.0137 -0.0444 -0.0356 -0.0005 0.0034 0.0366 0.0361 0.0483 0.0132 -0.0063 -0.021 -0.0317 -0.0552 -0.0728">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5317">
        <HistogramWeakHypothesis predictionValues="0.1343 -0.0283 -0.0015 -0.0156 -0.019 0.0142 0.0269 0.0024 0.0254 0.0322 0.0156 -0.0083 -0.0562 -0.0308 -0.0952 -0.1123 -0.1528">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5371">
        <HistogramWeakHypothesis predictionValues="0.0625 -0.0464 -0.0176 0.0552 -0.0122 -0.0156 0.0161 0.0107 -0.0371 -0.0264 0.002 0.0015 0.061 0.0288 -0.1196 -0.1616 -0.1836">
            <LRDFeature positionX="18" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5415">
        <HistogramWeakHypothesis predictionValues="-0.3179 -0.0566 -0.0659 0.0313 -0.0127 0.0015 0.0254 0.0293 0.0181 -0.0122 0.0254 0.0146 -0.0283 0.0054 0 -0.0576 -0.085">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5376">
        <HistogramWeakHypothesis predictionValues="0.0493 -0.0562 0.0156 0.0142 -0.0068 -0.0015 -0.0254 -0.02 0.0679 0.0098 -0.04 -0.0337 -0.0137 0.0229 0.0444 0.0762 -0.0127">
            <LRDFeature positionX="14" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5269">
        <HistogramWeakHypothesis predictionValues="0.0566 -0.0513 -0.0386 -0.0425 -0.0415 0.0234 0.0073 0 0.019 0.0347 0.0049 0.0278 -0.0137 0.0063 -0.0708 -0.0967 -0.0581">
            <LRDFeature positionX="22" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5234">
        <HistogramWeakHypothesis predictionValues="0.1069 -0.0518 -0.0332 0.0107 0.021 -0.0107 -0.0068 -0.021 -0.0088 -0.0127 0.0049 0.0435 0.0215 -0.043 0.0273 0.0454 0.0562">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5127">
        <HistogramWeakHypothesis predictionValues="0.062 0.0508 0.0396 0.0059 -0.0483 -0.0034 0.0181 0.0015 -0.0591 0.0146 -0.0112 -0.0269 -0.0015 0.0532 0.0566 0.0547 0.0654">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5205">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.0278 -0.0278 -0.0576 -0.0737 -0.0479 -0.041 0.0024 0.0254 0.02 0.0308 -0.0132 -0.0327 -0.084 -0.0776 -0.1025 -0.0903">
            <LRDFeature positionX="22" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5352">
        <HistogramWeakHypothesis predictionValues="0.1426 0.0669 -0.0269 -0.043 -0.0313 -0.0122 -0.0029 0.0313 0.0234 0.0303 -0.0146 0.0205 -0.0542 -0.0122 -0.0859 -0.0313 -0.082">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5391">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.0781 -0.0107 -0.0137 0.0112 0.0327 0.002 -0.0103 0.0469 -0.0479 -0.0146 0.0518 0.0142 -0.0039 0.0107 -0.0352 -0.0376">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5332">
        <HistogramWeakHypothesis predictionValues="-0.0215 0.002 -0.0029 -0.0234 -0.0122 -0.0503 -0.0313 -0.0352 0.062 -0.0112 -0.0249 0.0112 0.04 -0.0039 0.0161 0.0649 0.0757">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5317">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.0791 -0.0728 0.0112 -0.0098 0.0171 0.0303 -0.0137 0.0767 0.0112 0.0088 -0.0103 0.0156 0.0049 0.0044 -0.0518 -0.0942">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5493">
        <HistogramWeakHypothesis predictionValues="0.0381 0.0161 -0.1318 -0.1353 -0.1548 -0.0273 0.0083 0 -0.0015 0.0132 -0.0083 0.0005 0.0078 0.0361 -0.0161 -0.0386 -0.0786">
            <LRDFeature positionX="16" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5508">
        <HistogramWeakHypothesis predictionValues="0.0649 0.0068 -0.0112 -0.0054 -0.0527 0.0054 -0.001 -0.0015 -0.0215 -0.0151 -0.022 -0.0273 -0.0024 0.0239 -0.0107 0.0581 0.0586">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5522">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.0122 0.0127 0.0181 -0.0269 -0.0288 -0.0244 -0.0313 -0.0674 -0.0366 0.02 -0.0112 0.061 0.0737 0.0303 0.0518 -0.0615">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5557">
        <HistogramWeakHypothesis predictionValues="-0.0166 -0.0122 -0.0122 -0.0107 -0.002 0.021 0.0181 0.02 -0.0137 -0.0107 0.001 0.0195 0.0054 -0.0088 -0.1221 -0.1948 -0.1641">
            <LRDFeature positionX="14" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5474">
        <HistogramWeakHypothesis predictionValues="0.0649 -0.0303 -0.0059 -0.0332 0.0283 0.021 -0.0054 -0.0591 -0.0142 -0.0151 -0.0161 0.0386 0.0405 0.0557 0.0122 -0.0649 0.0054">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5327">
        <HistogramWeakHypothesis predictionValues="0.0723 0.0757 0.0356 0.0088 0.0234 -0.0474 0.0337 -0.0581 -0.0146 -0.0254 -0.019 0.0391 0.0054 0.0156 0.0073 0.0254 -0.0122">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.563">
        <HistogramWeakHypothesis predictionValues="0.0435 -0.043 0.0645 0.0518 0.0293 -0.0479 0.0225 0.04 -0.0322 -0.0151 -0.0088 -0.0186 0.0225 0.0283 0.0527 -0.0415 -0.0532">
            <LRDFeature positionX="22" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5479">
        <HistogramWeakHypothesis predictionValues="-0.1338 -0.0293 -0.0132 0.0488 0.0225 -0.0142 0.0283 -0.0381 -0.0635 0.0132 0.0186 -0.0386 0.0308 -0.0088 0.0161 -0.083 -0.0596">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5562">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.0991 -0.043 -0.0474 -0.0288 -0.0151 -0.0171 0.0054 0.0625 0.0371 0.0146 0.0142 -0.0127 -0.0571 -0.0381 -0.084 -0.0298">
            <LRDFeature positionX="8" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5659">
        <HistogramWeakHypothesis predictionValues="-0.1689 -0.2437 -0.0767 -0.0537 0.0122 0.0352 0.0063 0.0015 -0.0269 0.0142 0.0122 -0.0366 0.0288 -0.0205 -0.0806 0.0425 -0.0381">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5635">
        <HistogramWeakHypothesis predictionValues="0.0479 0.1787 0.0288 -0.0474 0.0151 -0.0322 -0.0117 0.0093 -0.0195 0.0205 -0.0093 -0.0381 -0.0488 0.0171 0.0332 0.1021 0.23">
            <LRDFeature positionX="2" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5693">
        <HistogramWeakHypothesis predictionValues="0.021 0.0112 -0.001 -0.0044 -0.0225 0.0059 -0.0044 0.0054 0.0244 0.0596 0.0132 -0.0049 -0.0635 -0.0122 0.0005 -0.0347 0.2065">
            <LRDFeature positionX="22" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5767">
        <HistogramWeakHypothesis predictionValues="-0.1846 -0.042 -0.0005 0.0298 0.0034 -0.0054 0.0029 -0.0063 -0.0005 0.0166 0.0264 -0.0073 0.0269 0.0063 -0.0356 -0.0474 -0.1152">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5767">
        <HistogramWeakHypothesis predictionValues="-0.0732 0.0273 0.0327 -0.002 0.0029 -0.0083 0.0098 -0.0215 0.0649 -0.0449 -0.0156 -0.0254 0.0503 0.0664 0.0786 0.1099 0.0728">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5732">
        <HistogramWeakHypothesis predictionValues="-0.0093 0.0371 0.1104 0.1113 0.0513 0.0293 -0.0127 -0.0229 0.0386 0.0039 -0.0288 0.0195 0.0029 0.0972 0.1929 0.0063 -0.0298">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5654">
        <HistogramWeakHypothesis predictionValues="-0.0874 -0.0547 -0.1201 -0.0605 -0.0156 0.0015 0.0381 -0.0234 0.0454 0.0142 0.0107 -0.0137 -0.0088 -0.041 -0.043 -0.0049 0.144">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5688">
        <HistogramWeakHypothesis predictionValues="0.0117 0.0181 0.0742 -0.0225 0.0313 0.001 0.0083 0.0049 0.0264 0.0063 0.0029 -0.0078 -0.0366 -0.0244 -0.0156 0.0664 0.1382">
            <LRDFeature positionX="6" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5674">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.1499 -0.0107 -0.0259 0.0313 -0.0239 0.0146 0.0161 -0.0186 0.0083 -0.0015 0.0054 -0.0083 -0.0488 -0.083 -0.1738 -0.1006">
            <LRDFeature positionX="10" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5776">
        <HistogramWeakHypothesis predictionValues="-0.0425 -0.0898 0.0332 -0.0386 -0.0142 0.0371 -0.022 0.0298 -0.041 0.0068 -0.0063 -0.0103 0.0439 -0.0024 -0.0137 -0.0376 -0.1235">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.562">
        <HistogramWeakHypothesis predictionValues="0.1006 -0.022 -0.021 -0.0068 0.0122 0.0308 0.0176 -0.0103 -0.041 -0.0015 0.0142 -0.0386 -0.0308 0.0342 0.0278 -0.1035 -0.0083">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.585">
        <HistogramWeakHypothesis predictionValues="-0.1924 -0.0796 -0.0967 -0.0693 -0.0112 -0.0088 0.0132 0.0029 -0.0542 0.0283 0.0142 0.0229 0.0225 -0.0225 -0.0752 -0.1333 0.0498">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.584">
        <HistogramWeakHypothesis predictionValues="-0.1025 -0.0864 -0.0239 -0.0786 -0.0088 0.0039 0.0186 0.019 -0.0083 0.0098 0.02 -0.0161 0.0044 -0.0034 -0.0806 -0.1035 -0.0811">
            <LRDFeature positionX="14" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5762">
        <HistogramWeakHypothesis predictionValues="0.0474 -0.0229 -0.0308 -0.0298 0.0562 0.0093 0.0054 0.0156 0.0249 0.0249 0.0332 0.0273 0.02 0.0073 -0.0479 -0.0371 -0.0049">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5752">
        <HistogramWeakHypothesis predictionValues="0.0029 -0.0469 0.0435 -0.0195 0.0181 -0.0073 -0.0068 -0.0664 0.0029 -0.0317 0.0522 -0.0156 0.0254 0.0107 0.041 0.0376 0.0728">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5776">
        <HistogramWeakHypothesis predictionValues="0.0239 0.0044 -0.1353 -0.0688 -0.0376 0.0127 -0.019 0.0293 -0.0029 0.0342 0.0015 -0.0029 0.0259 0.0249 -0.0098 -0.0435 -0.0562">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5874">
        <HistogramWeakHypothesis predictionValues="0.0815 0.1445 -0.062 -0.0337 -0.0688 0.0181 0.0049 0.0132 0.022 -0.0127 -0.0005 -0.0029 -0.0156 0.0254 -0.0225 0.126 0.1816">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5874">
        <HistogramWeakHypothesis predictionValues="0.019 0.0093 -0.0493 0.0249 -0.0137 -0.0205 -0.0283 0.0278 0.0356 0.021 -0.0093 -0.0317 0.0122 -0.0366 -0.0366 -0.0063 -0.1201">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5879">
        <HistogramWeakHypothesis predictionValues="0.0801 -0.0601 -0.0137 -0.0039 0.0127 0.0137 0.0093 -0.0474 -0.0171 -0.041 -0.0093 0.0439 0.022 0.022 0.0112 -0.0605 0.0747">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5854">
        <HistogramWeakHypothesis predictionValues="0.1572 0.0469 0.0215 -0.0552 -0.0391 -0.0195 0.0264 0.0029 -0.02 0.0181 -0.0342 0.0044 0 0.0142 0.0669 0.0156 0.064">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5708">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.0259 0.0186 0.0371 0.002 -0.0625 0 -0.0059 -0.041 0.0303 -0.0552 -0.0547 0.0054 -0.0029 0.0566 0.0483 -0.0205">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5762">
        <HistogramWeakHypothesis predictionValues="-0.2007 -0.062 -0.0361 0.019 0.0356 0.0161 -0.0054 -0.021 0.019 -0.0122 -0.0137 -0.0044 0.0488 0.083 0.1016 0.0273 0.0391">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5762">
        <HistogramWeakHypothesis predictionValues="0.082 0.1099 -0.0522 -0.0396 -0.0107 -0.0078 0.0396 -0.0103 -0.0288 0.0054 0.0332 -0.0093 -0.0356 -0.0591 0.0234 0.0234 0.0981">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5723">
        <HistogramWeakHypothesis predictionValues="0.0396 0.0156 0.0073 -0.0269 -0.0615 -0.0332 0.0234 0.0273 0.0449 -0.0552 -0.02 -0.0166 0.0464 0.0151 0.0356 -0.0112 -0.0913">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5757">
        <HistogramWeakHypothesis predictionValues="0.1016 -0.0161 -0.0142 -0.0103 0.0146 0.0371 0.0068 -0.0371 -0.0015 -0.0103 -0.0098 -0.0215 -0.0215 -0.021 0.0078 0.1021 0.1484">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.585">
        <HistogramWeakHypothesis predictionValues="-0.0923 -0.042 0.0098 -0.0303 0.0249 -0.0112 0.0171 0.0259 0.0596 -0.0005 -0.0024 -0.0337 -0.0112 0.0322 0.0396 -0.0107 -0.0776">
            <LRDFeature positionX="14" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5962">
        <HistogramWeakHypothesis predictionValues="-0.0605 0.0273 0.0186 0.0005 0.0068 -0.0103 0.0308 -0.0332 0.1104 0 -0.0029 0.0181 -0.0156 0.0054 0.0259 -0.0225 -0.1162">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5991">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.064 0.0166 -0.0039 0.0034 0.0684 0.0415 0.0405 0.0161 0.0059 0.0156 0.0103 -0.0005 -0.0171 -0.0229 -0.0229 -0.0347">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5967">
        <HistogramWeakHypothesis predictionValues="0.1523 -0.0088 0.0146 -0.0088 -0.0112 0 0.021 -0.0068 0.0098 -0.0171 -0.0273 -0.0264 -0.0044 0.0093 0.0234 0.0757 0.0991">
            <LRDFeature positionX="22" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5918">
        <HistogramWeakHypothesis predictionValues="-0.0586 0.0029 -0.0669 0.0015 0 0 -0.0029 0.0522 -0.042 0.0264 0.0244 0.0132 0.0347 -0.0132 -0.0098 -0.0156 -0.0962">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6006">
        <HistogramWeakHypothesis predictionValues="-0.2261 -0.0864 -0.0229 0.0435 0.0337 0.0171 -0.0088 -0.0103 0 0.0142 -0.0083 -0.0049 -0.0371 0.0171 0.0884 -0.0288 0.1133">
            <LRDFeature positionX="22" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5981">
        <HistogramWeakHypothesis predictionValues="0.123 0.0908 0.0542 -0.0396 -0.0117 -0.0024 -0.0059 -0.0103 0.02 0.0078 -0.0088 -0.0054 -0.0322 -0.0068 0.0259 0.0303 0.0381">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6084">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.1011 -0.0576 -0.041 -0.0625 -0.0376 -0.0244 0.0039 0.0488 0.0234 0.0244 0.0205 0.0078 0.0015 -0.0068 -0.021 0.0659">
            <LRDFeature positionX="10" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6011">
        <HistogramWeakHypothesis predictionValues="0.0811 0.0332 -0.0552 -0.0264 -0.0083 0.0132 -0.0063 0.0137 0.0039 0.0376 0.0063 -0.0078 0.0107 0.0005 0.0068 -0.0015 -0.1401">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5913">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.0039 -0.0015 -0.1108 -0.0625 0.0039 -0.0381 0.0249 0 0.0186 0.0254 -0.0288 -0.0615 -0.1025 -0.0815 -0.0371 -0.0547">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6045">
        <HistogramWeakHypothesis predictionValues="0.0874 0.0342 0.0479 0.0137 -0.0405 -0.0308 -0.0439 -0.019 0.0181 0.0117 -0.0513 -0.0181 0.0005 0.0068 0.0059 0.021 0.0278">
            <LRDFeature positionX="12" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.604">
        <HistogramWeakHypothesis predictionValues="-0.0044 -0.0347 -0.0342 0.0015 0.0181 -0.019 0.0479 0.0264 -0.0977 0.0083 0.0127 -0.0073 -0.0259 -0.0117 -0.0371 -0.0317 -0.0767">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6118">
        <HistogramWeakHypothesis predictionValues="0.0278 0.019 0.0557 0.0107 0.0293 0.0361 -0.0239 0.0269 -0.0015 -0.0059 -0.0103 -0.0161 -0.0166 -0.0088 -0.0259 0.0088 0.1152">
            <LRDFeature positionX="6" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6167">
        <HistogramWeakHypothesis predictionValues="0.1294 0.0146 0.0288 0.0244 -0.0264 -0.0234 -0.0371 -0.0063 -0.0771 0.0259 -0.0151 0.019 -0.002 0.0293 0.0132 -0.0361 -0.0063">
            <LRDFeature positionX="14" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6216">
        <HistogramWeakHypothesis predictionValues="0.1543 -0.0015 0.0059 -0.0039 0.0186 0.0415 -0.0186 0.0337 -0.0356 -0.0044 -0.0415 0.0479 -0.0039 -0.0215 -0.0381 -0.0737 -0.0361">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6196">
        <HistogramWeakHypothesis predictionValues="0.0625 0.0708 0.0762 0.0186 0.0034 -0.0068 -0.0542 -0.0161 -0.0229 0.0122 -0.0239 -0.0093 0.0029 0.0679 0.0044 -0.0337 0.0093">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6201">
        <HistogramWeakHypothesis predictionValues="0.0469 0.0122 -0.0137 0.0244 0.019 -0.0005 -0.0273 -0.0474 0.0088 -0.0278 -0.0063 -0.0229 0.0054 -0.0254 0.0283 -0.0127 0.0762">
            <LRDFeature positionX="8" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6167">
        <HistogramWeakHypothesis predictionValues="0.1079 0.0244 -0.02 -0.0137 -0.0234 -0.0298 -0.021 -0.0029 0.0986 -0.0303 -0.002 -0.0322 0.0371 0.0234 -0.002 0.0103 -0.0122">
            <LRDFeature positionX="2" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.623">
        <HistogramWeakHypothesis predictionValues="-0.0435 -0.2402 -0.062 -0.0107 0.0181 0.0059 -0.002 0.0088 -0.0693 -0.0024 0.0059 0.0186 -0.0371 -0.02 0.0103 0.104 0.0688">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.624">
        <HistogramWeakHypothesis predictionValues="0.1909 0.1089 -0.0142 -0.0254 -0.0396 -0.0063 0.0068 0.0103 -0.0078 -0.0063 -0.002 -0.0215 0.0244 0.019 0.0771 -0.0107 -0.0845">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6265">
        <HistogramWeakHypothesis predictionValues="0.1626 0.1504 0.0269 0.0386 -0.0503 -0.0132 0.0361 -0.0195 -0.0493 -0.0029 0 0.0137 0.0259 0.0103 0.0059 -0.0151 0.0928">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6323">
        <HistogramWeakHypothesis predictionValues="0.0723 0.1147 0.1177 0.0063 -0.0127 -0.0112 -0.0142 0.001 0.0962 -0.0146 -0.0034 -0.0283 0.0649 0.1353 0.0732 0.0581 -0.002">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.626">
        <HistogramWeakHypothesis predictionValues="-0.186 -0.1133 -0.1206 0.0381 0.0313 0.0205 0.0107 0.0205 0.124 -0.0039 -0.0278 -0.0063 0.0059 -0.0015 0.02 0.02 -0.1064">
            <LRDFeature positionX="2" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6157">
        <HistogramWeakHypothesis predictionValues="-0.0947 -0.1934 -0.1348 -0.0225 0.0083 -0.0259 0.0029 -0.0073 0.0176 0.02 0.0181 0.0103 -0.0684 -0.0947 -0.0806 -0.0088 -0.1733">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6079">
        <HistogramWeakHypothesis predictionValues="0.0239 0.0596 -0.0322 -0.0371 -0.105 -0.0063 -0.0098 0.0278 0.0273 0.0132 0.0024 -0.001 -0.0635 -0.0562 -0.0347 0.1143 0.1382">
            <LRDFeature positionX="20" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6191">
        <HistogramWeakHypothesis predictionValues="-0.0171 0.021 -0.02 0.0049 0.0195 -0.043 -0.0522 -0.0591 -0.0122 0.0034 -0.0127 0.0122 0.0542 0.02 -0.0117 0.0063 0.0884">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6113">
        <HistogramWeakHypothesis predictionValues="-0.0825 0.0239 0.0015 0.0747 0.0586 -0.0068 -0.0283 -0.0195 0.0371 0.0181 0.0239 0.0376 0.0059 -0.0059 0.0107 -0.0142 -0.0161">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6187">
        <HistogramWeakHypothesis predictionValues="-0.0029 0.0122 -0.0098 0.0039 0.0005 -0.0103 0.0347 -0.0801 -0.0547 -0.0098 0.0464 0.0127 -0.0215 0.0107 0.0103 0.0342 -0.0181">
            <LRDFeature positionX="0" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6265">
        <HistogramWeakHypothesis predictionValues="-0.0718 0.0352 0.0337 0.0117 -0.0308 0.0049 0.0034 -0.0098 0.042 0.0313 -0.0352 -0.0278 0.0293 -0.0859 -0.0054 0.0405 -0.0747">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6279">
        <HistogramWeakHypothesis predictionValues="-0.0005 0.0537 -0.0381 0.0054 -0.0479 -0.0005 -0.0288 0.021 0.001 0.0034 -0.0415 0.0059 0.0103 -0.0127 0.0093 0.0732 -0.0298">
            <LRDFeature positionX="0" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6206">
        <HistogramWeakHypothesis predictionValues="-0.0337 0.0415 -0.0269 -0.0508 -0.002 0.0293 0.0576 0.0029 -0.0156 -0.0215 -0.0029 -0.001 0.0176 0.0205 0.0195 -0.0034 -0.0522">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6235">
        <HistogramWeakHypothesis predictionValues="0.1538 0.0615 0.0322 -0.0234 0.0005 0.0234 0.0088 -0.0181 -0.0098 -0.0186 -0.0396 -0.0254 0.0088 0.0088 0.0342 0.0518 0.0591">
            <LRDFeature positionX="2" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6489">
        <HistogramWeakHypothesis predictionValues="0.0269 0.0757 0.0732 0.0366 0.0283 -0.0073 -0.0244 -0.0454 0.0435 -0.0547 -0.021 0.0059 -0.0112 -0.0015 0.0254 0.061 0.0215">
            <LRDFeature positionX="24" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6245">
        <HistogramWeakHypothesis predictionValues="-0.0537 0.0171 0.0005 0.0088 0.0151 -0.0122 -0.0391 -0.0767 0.0469 0.0186 0.0137 0.0205 0.0132 0.04 0.062 -0.0137 -0.0942">
            <LRDFeature positionX="2" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6411">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.0796 -0.0698 0.0215 0.002 0.0303 -0.0073 0.0166 0.0005 -0.0225 0.0264 -0.0039 -0.0034 -0.0488 0.0054 0.0615 0.0654">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6475">
        <HistogramWeakHypothesis predictionValues="-0.0757 -0.0796 -0.0347 -0.041 -0.0396 -0.0005 0.0039 -0.0029 0.04 0.0039 -0.0288 -0.0127 0.041 0.0171 0.0347 -0.022 0.1313">
            <LRDFeature positionX="16" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6514">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.106 -0.0474 0.0449 0.0327 0.0376 -0.0195 -0.0161 -0.0073 -0.0005 0.0083 -0.0054 0.0503 0.0249 0.1274 0.2061 0.0142">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6519">
        <HistogramWeakHypothesis predictionValues="0.0957 -0.0454 -0.0078 -0.0137 -0.0234 -0.0015 0.0083 0.0396 -0.0059 0.0264 0.0117 -0.0229 -0.0308 -0.0239 -0.0088 0.0146 0.0337">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6343">
        <HistogramWeakHypothesis predictionValues="-0.0264 0.0195 0.0205 0.0396 -0.0034 -0.0039 -0.0117 0.0054 0.0186 -0.0059 -0.0371 -0.0278 0.0273 0.0562 0.0015 -0.1265 -0.0957">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6382">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0771 0.0391 -0.0229 -0.0156 0.0029 -0.0283 0.0229 0.127 0.0239 -0.0327 0.0039 -0.0342 -0.0039 0.0366 0.019 0.0039">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6338">
        <HistogramWeakHypothesis predictionValues="-0.061 0.0107 0.0366 0.0283 -0.0425 -0.0449 -0.02 0.0342 0.0239 0.0415 0.0293 0.0039 -0.0127 -0.0103 -0.0049 0.0142 -0.0205">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6348">
        <HistogramWeakHypothesis predictionValues="0.0806 -0.0625 -0.0566 -0.0259 -0.001 0.0112 -0.0054 0.022 -0.0459 -0.0039 0.0181 0.0439 0.0352 0.0054 -0.022 -0.0068 0.1367">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6401">
        <HistogramWeakHypothesis predictionValues="0.0112 -0.0044 0.0537 -0.001 -0.0566 0.0229 0.02 -0.0225 -0.0049 0.001 0.0005 -0.0005 -0.0146 0.0088 0.0171 0.0273 0.0723">
            <LRDFeature positionX="16" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6509">
        <HistogramWeakHypothesis predictionValues="0.0898 -0.0288 -0.0542 0.0249 -0.0039 0.0044 0.0176 0.0112 -0.0781 -0.0088 0.0171 0.0039 0.0083 -0.0098 -0.0571 -0.2651 -0.0596">
            <LRDFeature positionX="14" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6426">
        <HistogramWeakHypothesis predictionValues="-0.0518 -0.019 0.0015 0.0088 0.002 -0.0015 0.0459 0.022 0.0303 0.0356 -0.0054 -0.0298 -0.0566 -0.02 -0.0454 -0.0771 -0.207">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.645">
        <HistogramWeakHypothesis predictionValues="0.1553 0.0015 -0.0371 -0.02 -0.0269 -0.02 -0.0093 -0.0005 -0.0303 0.0332 -0.0034 0.021 0.0347 0.0249 -0.0283 -0.0063 -0.0464">
            <LRDFeature positionX="8" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.644">
        <HistogramWeakHypothesis predictionValues="0.02 0.0981 -0.021 -0.0488 -0.0532 0.0029 0.0264 0.0151 0.0054 -0.0181 -0.0313 -0.0171 -0.0024 -0.0044 0.0391 0.0444 -0.0532">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6475">
        <HistogramWeakHypothesis predictionValues="-0.0557 0.0615 -0.0068 -0.0723 -0.0391 -0.0073 0.0156 0.0298 0.0347 0.022 0.0156 0.0015 -0.0088 -0.0229 -0.0884 -0.0767 -0.0889">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6445">
        <HistogramWeakHypothesis predictionValues="0.0464 0.0005 -0.0044 -0.0186 -0.0205 -0.02 -0.0034 0.0552 -0.0273 0.0093 0.04 0.0205 0.0117 0.0181 -0.0332 -0.0571 -0.0825">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6523">
        <HistogramWeakHypothesis predictionValues="0.0444 0.0762 0.0044 -0.0483 -0.0068 -0.0303 -0.0137 0.0093 0.0215 0.0127 -0.0317 0.0342 -0.0078 -0.0278 0.0186 -0.021 0.0674">
            <LRDFeature positionX="2" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6558">
        <HistogramWeakHypothesis predictionValues="-0.0195 0.083 0.0098 -0.0146 -0.0415 -0.0352 0.0107 0.0107 -0.0669 0.0039 0.0444 -0.002 -0.0195 -0.0225 -0.043 -0.1021 -0.1177">
            <LRDFeature positionX="18" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6362">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.0488 -0.001 0.0015 -0.02 0.0015 0.043 0.0254 0.0176 0.0439 -0.0059 -0.0015 -0.0278 -0.0361 -0.0659 -0.0464 -0.0557">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6211">
        <HistogramWeakHypothesis predictionValues="-0.0571 -0.0156 -0.0801 -0.0293 -0.02 -0.002 -0.001 0.0249 0.0166 0.0195 -0.0337 -0.063 -0.0669 -0.0371 -0.0229 0.0205 0.0308">
            <LRDFeature positionX="6" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6431">
        <HistogramWeakHypothesis predictionValues="-0.1489 -0.0654 -0.0039 -0.0728 -0.0562 -0.0269 -0.0293 0.0298 -0.0068 0.0195 -0.0229 -0.0161 -0.0396 0.0122 -0.0527 0.1504 -0.0215">
            <LRDFeature positionX="0" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6533">
        <HistogramWeakHypothesis predictionValues="0.0425 -0.02 0.0029 0.0146 -0.0059 -0.0303 -0.0234 0.0479 -0.0435 -0.0044 -0.0288 0.0659 0.0352 -0.001 -0.02 -0.0942 -0.0439">
            <LRDFeature positionX="12" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6563">
        <HistogramWeakHypothesis predictionValues="-0.1982 -0.0513 0.0015 0.0005 0.0386 0.0083 -0.0005 -0.0366 0.0308 -0.0186 0.0112 0.0259 -0.0093 -0.0039 0.0005 0.0229 -0.019">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6611">
        <HistogramWeakHypothesis predictionValues="-0.2324 -0.1489 0.0093 -0.0181 -0.0337 0.0415 0.0181 0.0327 -0.0332 -0.0112 -0.0112 0.0015 0.0054 0.0093 -0.0049 -0.1641 -0.0493">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6582">
        <HistogramWeakHypothesis predictionValues="0.0737 0.0576 0.0024 -0.021 -0.0132 0.021 0.0117 -0.0303 -0.001 -0.0317 -0.0044 -0.0166 -0.0229 0.0474 0.064 0.0586 0.0815">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6631">
        <HistogramWeakHypothesis predictionValues="-0.0767 -0.0664 0.0371 0.0596 0.04 0.0166 0.0024 -0.0059 -0.0015 -0.0146 -0.0044 -0.0464 0.0444 0.1196 0.1548 0.1616 0.0215">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6655">
        <HistogramWeakHypothesis predictionValues="0.1099 0.0117 -0.0288 -0.0254 -0.0132 0.0049 0.0088 -0.0322 0.0269 -0.0215 -0.0166 0.0366 -0.0215 0.0146 0.061 0.0845 -0.0557">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6743">
        <HistogramWeakHypothesis predictionValues="-0.063 -0.0273 -0.0024 0.0474 0.0264 0.0166 0.0093 0.002 0.0088 -0.0234 -0.0166 -0.001 -0.0137 0.0068 0.021 0.1797 0.0991">
            <LRDFeature positionX="8" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6621">
        <HistogramWeakHypothesis predictionValues="0.0254 -0.0063 -0.0112 -0.0234 -0.02 -0.0342 0.0215 0.0269 0.0728 0.0322 0.0142 -0.0024 0.0596 0.0298 -0.0254 -0.104 -0.2354">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6592">
        <HistogramWeakHypothesis predictionValues="0.0127 0.0332 -0.0151 0.0308 0.019 -0.0352 0.0068 -0.0347 -0.0132 -0.0215 0.021 -0.0337 0.019 0.0039 0.0562 0.0171 -0.0322">
            <LRDFeature positionX="24" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6587">
        <HistogramWeakHypothesis predictionValues="-0.02 -0.0054 -0.0112 -0.0054 -0.061 -0.0132 0.043 0.02 -0.0503 0.0146 0.0112 -0.0317 0.0244 0.0078 -0.0269 -0.0732 0.0073">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.667">
        <HistogramWeakHypothesis predictionValues="-0.0308 -0.0557 0.021 0.02 -0.0234 -0.0054 -0.002 0.0117 0.0186 0.021 0.0054 0.0371 0.002 -0.0386 -0.0366 -0.0137 0.125">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6577">
        <HistogramWeakHypothesis predictionValues="0.1309 0.0254 0.0767 -0.0161 -0.0308 -0.043 -0.0098 0.0264 0.0303 0.0112 -0.0015 -0.0503 0.0127 0.0117 -0.0098 0.0073 -0.0449">
            <LRDFeature positionX="0" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6489">
        <HistogramWeakHypothesis predictionValues="-0.0073 -0.124 -0.0259 -0.0425 -0.0322 0.001 0.0103 0.0127 -0.0332 0 0.04 0.0254 -0.0518 -0.1152 -0.1118 -0.041 -0.1255">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6553">
        <HistogramWeakHypothesis predictionValues="-0.0547 0.0366 -0.0132 -0.0205 -0.0005 -0.0171 -0.002 0.0645 0.0537 0.0361 0.0151 0.0249 0.002 -0.0229 -0.0469 0.0176 -0.0908">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6602">
        <HistogramWeakHypothesis predictionValues="0.0576 0.0659 0.0166 -0.0117 -0.0063 0.0195 -0.0215 -0.0391 -0.0024 -0.0371 0.0068 0.0073 0.0488 0.0278 0.0132 -0.0786 -0.0981">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6577">
        <HistogramWeakHypothesis predictionValues="0.1484 0.0229 0.0293 -0.0659 -0.0151 -0.0107 0.0215 0.0078 0.0332 0.0156 0.0073 -0.0039 0.0088 0.0068 0.0049 -0.0259 -0.0981">
            <LRDFeature positionX="10" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6582">
        <HistogramWeakHypothesis predictionValues="0.0103 0.0269 0.0264 -0.0088 -0.0156 0.0049 0.0039 0.0195 0.0386 -0.04 -0.0391 -0.0586 -0.002 0.0142 0.0459 0.0425 -0.0273">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6694">
        <HistogramWeakHypothesis predictionValues="0.0601 -0.0024 -0.0288 0.0215 0.0122 -0.0156 0.0024 0.0005 -0.0386 -0.0156 0.0068 0.0107 -0.0186 -0.0464 -0.0181 0.0552 -0.1104">
            <LRDFeature positionX="20" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6753">
        <HistogramWeakHypothesis predictionValues="0.0801 -0.0049 -0.0112 0.019 -0.001 0.0059 -0.0156 -0.0171 0.0244 -0.0391 0.0024 0.0137 0.0029 -0.0205 -0.0073 -0.0122 0.1064">
            <LRDFeature positionX="14" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6729">
        <HistogramWeakHypothesis predictionValues="-0.0239 -0.0752 -0.0215 -0.0439 -0.0112 -0.0044 -0.0186 0.0469 0.0605 0.0005 -0.0029 -0.002 -0.0088 -0.0176 -0.0347 -0.0728 -0.1504">
            <LRDFeature positionX="8" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6714">
        <HistogramWeakHypothesis predictionValues="-0.0063 -0.0469 0.0195 -0.0127 -0.0073 -0.0024 -0.0181 0.0015 0.1045 0.0039 0.002 -0.0166 -0.0171 -0.0283 -0.0322 0.0132 -0.0977">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6797">
        <HistogramWeakHypothesis predictionValues="-0.1606 0.0332 0.0386 0.0649 0.021 -0.0171 0.0073 0.0068 -0.0298 0.0044 -0.0112 0.0005 -0.0518 0.0029 0.0825 0.1367 0.0732">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.667">
        <HistogramWeakHypothesis predictionValues="0.062 -0.0063 -0.041 -0.0264 -0.019 0.0186 0.0059 0.0005 0 0.0806 0.0112 0.0552 0.062 0.0693 0.0859 0.083 -0.0024">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.666">
        <HistogramWeakHypothesis predictionValues="-0.0317 -0.064 -0.0581 -0.0332 -0.0054 -0.0078 0.0132 0.0278 0.0063 0.0347 0.0366 0.0151 -0.041 0.0107 0.0073 -0.0083 -0.0332">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6606">
        <HistogramWeakHypothesis predictionValues="-0.1895 -0.083 -0.0205 0 0.0034 -0.0337 -0.0044 0.0249 0.0073 0.0073 0.0347 -0.0117 -0.0396 -0.0229 -0.0347 0.0347 0.1182">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6753">
        <HistogramWeakHypothesis predictionValues="-0.0679 0.0864 0.0044 0.0659 0.0054 -0.0264 0.002 0.0151 0.0093 -0.0342 -0.02 -0.0195 0.0161 0.0454 0.0103 0.0186 -0.0679">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6689">
        <HistogramWeakHypothesis predictionValues="-0.0088 0.0225 0.021 0.0308 0.001 -0.0313 -0.0244 -0.002 0.0146 0.0264 -0.0205 -0.0503 -0.0952 -0.0396 -0.0239 0.0645 -0.0376">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6768">
        <HistogramWeakHypothesis predictionValues="-0.1606 0.0317 0.0283 -0.0034 -0.0176 -0.0117 -0.0356 0.0225 0.085 -0.0249 -0.0049 0.0308 0.0396 -0.0127 -0.0171 0.0029 0.0332">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6699">
        <HistogramWeakHypothesis predictionValues="-0.0088 -0.0459 0.1118 -0.0562 -0.0361 0.0132 -0.0156 0.0186 -0.0342 0.0112 0.0215 0.0098 -0.0298 0.0415 0.019 -0.0298 -0.021">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6748">
        <HistogramWeakHypothesis predictionValues="-0.0391 0.0659 0.1187 0.0015 -0.0142 -0.0366 -0.0005 0.022 -0.0332 0.0132 -0.0288 0.0156 -0.0684 0.0483 0.0986 -0.0029 0.0933">
            <LRDFeature positionX="24" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6714">
        <HistogramWeakHypothesis predictionValues="-0.1592 -0.1021 -0.084 -0.041 0.0068 -0.0005 0.0347 0.0229 -0.0405 -0.0068 0.0093 -0.0425 -0.0464 -0.0186 -0.0044 -0.0586 0.0737">
            <LRDFeature positionX="22" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6836">
        <HistogramWeakHypothesis predictionValues="-0.0269 -0.0181 -0.0156 -0.0249 -0.0332 0.0137 -0.0239 0.0117 0.0156 0.0483 0.0522 0.0361 -0.0068 -0.0195 -0.0034 -0.064 0.0088">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6821">
        <HistogramWeakHypothesis predictionValues="-0.021 0.0015 0.0151 -0.001 0.001 -0.0156 -0.0073 0.002 -0.0029 0.0205 -0.0142 0.0464 0.0161 0.0186 -0.0791 -0.187 -0.1455">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6763">
        <HistogramWeakHypothesis predictionValues="-0.0156 -0.0215 0.0347 0.0107 0.0112 0.0015 -0.0303 0.02 0.0239 0.0186 -0.0254 0.0156 -0.0127 -0.0122 -0.0444 -0.0322 0.0991">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6792">
        <HistogramWeakHypothesis predictionValues="-0.0347 -0.0103 -0.0596 -0.0278 -0.0273 0.0044 -0.0034 0.0288 0.0234 0.0093 0.002 -0.002 0.0234 0.0244 0.0249 -0.0146 -0.1191">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6875">
        <HistogramWeakHypothesis predictionValues="0.1538 0.0493 0.0327 -0.0337 -0.0117 -0.0024 -0.0151 -0.0088 -0.0161 -0.0078 0.0132 0.0151 0.0391 -0.041 -0.0151 -0.021 -0.0669">
            <LRDFeature positionX="14" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6816">
        <HistogramWeakHypothesis predictionValues="0.0503 0.019 -0.0176 -0.0405 -0.0298 0.022 0.02 0.042 0.0142 0.0464 -0.0332 0.0161 -0.0137 0.0039 -0.04 -0.001 0.0664">
            <LRDFeature positionX="22" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6934">
        <HistogramWeakHypothesis predictionValues="0.0771 0.0503 0.0532 0.0234 0.0088 -0.0273 -0.0127 -0.0503 0.021 -0.0327 0.0195 -0.0308 -0.0112 -0.0166 0.084 0.0835 0.0322">
            <LRDFeature positionX="20" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6875">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0386 0.0327 0.0752 0.0264 0.0322 0.0249 0.0078 -0.0449 -0.0327 -0.0396 -0.0059 -0.0166 0.0435 0.0103 0.0024 -0.0674">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6914">
        <HistogramWeakHypothesis predictionValues="0.1738 0.0137 -0.0029 -0.0396 -0.0469 0.0313 0.0337 0.0088 -0.0063 -0.0078 -0.0171 0.0132 0.0029 -0.0039 0.0049 -0.0488 -0.0205">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6885">
        <HistogramWeakHypothesis predictionValues="-0.0488 -0.002 -0.0029 0.0439 0.0112 0.0327 -0.0127 -0.041 -0.0015 -0.0381 -0.0132 0.0054 0.0029 0.02 0.0298 0.0156 -0.0557">
            <LRDFeature positionX="2" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6914">
        <HistogramWeakHypothesis predictionValues="-0.0659 -0.0664 -0.0024 0.0317 0 0.0171 -0.0151 0.0425 0.0562 0.043 -0.0044 -0.0127 -0.0317 -0.043 -0.0439 -0.0376 -0.0552">
            <LRDFeature positionX="18" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6821">
        <HistogramWeakHypothesis predictionValues="0.0034 -0.062 -0.0469 -0.0273 0.0186 0.0146 -0.001 0.0205 0.0166 0.0171 0.0063 0.0269 -0.0044 -0.0605 -0.0996 -0.0615 0.0337">
            <LRDFeature positionX="20" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6851">
        <HistogramWeakHypothesis predictionValues="0.1011 -0.0303 0.0508 0.0581 -0.0376 0.002 -0.0049 -0.0273 -0.0015 -0.0029 -0.0161 0.0146 0.0024 0.0112 0.0093 0.0112 0.1411">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6899">
        <HistogramWeakHypothesis predictionValues="0.0425 0.0117 -0.0151 -0.0112 0.0024 0.0132 -0.0088 -0.0146 -0.0137 0.0308 -0.0151 -0.0459 0.0356 0.0459 -0.0513 -0.0767 -0.0674">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6919">
        <HistogramWeakHypothesis predictionValues="0.0005 0.0425 -0.0205 0.0112 -0.0049 -0.002 0.0264 -0.0342 0.04 -0.0049 -0.0122 -0.0322 0.0229 0.0781 0.0181 -0.0547 0.0933">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6836">
        <HistogramWeakHypothesis predictionValues="-0.1104 0.0117 -0.105 -0.082 0.0303 -0.0469 -0.0415 0.0181 -0.0249 0.002 0.0195 0.0269 0.0078 -0.0156 -0.0508 -0.0273 0.0576">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6855">
        <HistogramWeakHypothesis predictionValues="-0.1045 -0.0205 -0.105 -0.0879 0.0073 -0.0464 0.002 0.0366 -0.0249 0.0098 -0.0034 0.0049 -0.0723 -0.0479 -0.0591 -0.0454 -0.0728">
            <LRDFeature positionX="12" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6841">
        <HistogramWeakHypothesis predictionValues="-0.0737 -0.0928 -0.1206 0.0176 0.0088 0.0132 0.0093 0.0308 -0.0332 0.0156 0.0059 -0.0117 -0.02 -0.0718 -0.0498 -0.0449 -0.1084">
            <LRDFeature positionX="14" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6895">
        <HistogramWeakHypothesis predictionValues="0.0757 -0.0049 -0.0063 -0.0142 0.0122 0.0259 0.0054 -0.0176 -0.0259 0.002 0.0112 -0.0317 -0.0244 -0.0024 -0.0288 0.0703 0.0664">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.686">
        <HistogramWeakHypothesis predictionValues="-0.0342 -0.1201 -0.0659 0.0386 0.0493 -0.0205 -0.0176 -0.0073 0.0269 0.0313 0.0044 -0.041 -0.0098 0.0552 0.0156 -0.0322 0.0103">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6816">
        <HistogramWeakHypothesis predictionValues="0.1289 -0.0186 0.0166 -0.0273 -0.0137 0.0015 0.0117 -0.0181 -0.0015 -0.0122 0.0254 -0.0063 -0.0015 0.0981 0.0337 -0.0957 -0.0996">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6909">
        <HistogramWeakHypothesis predictionValues="0.0581 -0.043 -0.0181 -0.0278 -0.0195 0.0005 0.021 0.0073 0.0156 0.0059 -0.0005 0.0254 0.0078 0.0166 0.0244 -0.0708 -0.2417">
            <LRDFeature positionX="12" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6807">
        <HistogramWeakHypothesis predictionValues="-0.063 -0.1738 -0.0718 -0.0103 0.0024 -0.0107 0.021 0.0117 -0.0557 0.0083 0.0415 -0.001 -0.0073 -0.0532 -0.0493 -0.1631 0.0063">
            <LRDFeature positionX="8" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6958">
        <HistogramWeakHypothesis predictionValues="0.0088 -0.0308 0.0195 0.0371 0.0303 0.0015 -0.0337 -0.0244 -0.0508 -0.0156 -0.0078 -0.0049 0.0112 0.1133 0.0962 -0.1245 -0.0024">
            <LRDFeature positionX="16" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6973">
        <HistogramWeakHypothesis predictionValues="0.1782 0.165 0.0845 0.0483 0.0347 -0.0244 0.0112 -0.0171 -0.0176 -0.0093 -0.0063 -0.0088 0.0083 0.0688 0.0229 0.0059 -0.0493">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6836">
        <HistogramWeakHypothesis predictionValues="0.106 -0.021 -0.0459 -0.0371 0 -0.02 -0.0356 0.0239 -0.0298 0.04 -0.0186 -0.0098 0.0098 0.0313 0.0259 -0.0283 0.083">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6958">
        <HistogramWeakHypothesis predictionValues="0.0767 0.0972 0.021 -0.0752 0.0234 -0.0112 -0.0239 -0.0063 0.0283 0.0034 0.0151 -0.0273 -0.0352 0.0127 0.02 0.2471 0.207">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.708">
        <HistogramWeakHypothesis predictionValues="0.0146 -0.0171 -0.0957 -0.1118 -0.0073 0.0024 0.0122 0.0073 0.0239 0.0103 0.0156 0.0161 -0.0112 -0.0435 -0.062 -0.0703 -0.0645">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7002">
        <HistogramWeakHypothesis predictionValues="0.02 0.0239 0.0488 0.0122 -0.0137 -0.0435 -0.0356 -0.0513 0.042 -0.0396 -0.0303 -0.0117 0.0088 0.0049 0.0586 0.0283 -0.0249">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7007">
        <HistogramWeakHypothesis predictionValues="0.0688 0.0215 -0.0122 0.0264 -0.0078 -0.0029 -0.0342 -0.021 0.0313 0.0239 -0.0112 0.0117 -0.0088 -0.0015 -0.0386 -0.0244 0.1221">
            <LRDFeature positionX="10" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7017">
        <HistogramWeakHypothesis predictionValues="0.1343 -0.0308 0.0635 -0.002 -0.0659 -0.0542 -0.0098 0.0342 0.0078 0.0059 0.0215 -0.0381 0.0273 0.0103 -0.0972 -0.0747 -0.1748">
            <LRDFeature positionX="10" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6958">
        <HistogramWeakHypothesis predictionValues="-0.0244 0.0977 0.0352 -0.0156 -0.0293 -0.0254 -0.0098 0.0376 0.0195 0.0244 0.0356 -0.0464 -0.0366 0.0122 -0.0181 -0.0103 -0.0815">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6948">
        <HistogramWeakHypothesis predictionValues="0.0024 0.0117 0.0024 0.0122 -0.0425 0.002 -0.0347 -0.0088 -0.0005 -0.0068 0.0415 0.021 0.0112 0.0024 -0.0332 -0.0288 0.0835">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6997">
        <HistogramWeakHypothesis predictionValues="0.0122 0.0239 -0.0259 -0.0278 0.0171 0.0127 -0.0063 -0.0034 0.0396 0.0356 -0.0195 -0.0234 -0.0073 0.0298 0.0542 -0.0381 -0.1841">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6885">
        <HistogramWeakHypothesis predictionValues="0.0601 -0.0415 -0.0674 -0.0278 -0.019 -0.0088 -0.0215 0.0181 -0.0068 0.0337 -0.0088 0.0093 -0.0786 -0.0166 -0.0205 -0.0537 0.0928">
            <LRDFeature positionX="24" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6934">
        <HistogramWeakHypothesis predictionValues="-0.1396 -0.0659 -0.0137 -0.0347 -0.0386 -0.0376 -0.0171 -0.0044 0.0342 0.0264 0.022 0.0054 -0.0547 -0.0288 -0.061 -0.0806 -0.1055">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7153">
        <HistogramWeakHypothesis predictionValues="0.0713 0.0293 0.0967 0.1377 0.0205 0.0288 -0.0039 -0.0239 0.02 -0.0059 -0.0254 0.0474 -0.0054 0.1494 0.0713 0.1914 0.0635">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7031">
        <HistogramWeakHypothesis predictionValues="-0.1167 0.0347 0.0288 0.0112 -0.0088 -0.0034 -0.0381 -0.0181 -0.0215 -0.0293 -0.02 0.0244 -0.0142 0.0151 0.0073 0.0181 0.1499">
            <LRDFeature positionX="14" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7192">
        <HistogramWeakHypothesis predictionValues="-0.0796 0.1011 0.0488 0.0122 -0.04 -0.0293 -0.0107 -0.0044 -0.0566 0.0098 0.0308 0.0024 0.0308 0.0557 -0.0732 -0.0825 -0.0127">
            <LRDFeature positionX="10" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7134">
        <HistogramWeakHypothesis predictionValues="-0.1914 -0.1318 -0.0112 0.0098 0.0405 0.0107 0.0171 0.0015 -0.02 -0.0195 -0.021 -0.0391 -0.0415 0.0044 0.0356 0.1167 0.2046">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7139">
        <HistogramWeakHypothesis predictionValues="-0.0972 -0.0146 -0.0034 0.0776 -0.0142 -0.0391 0.0132 0.0269 -0.002 0.0273 -0.0288 -0.0488 0.0103 0.0547 -0.0146 0.0615 0.0391">
            <LRDFeature positionX="0" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7251">
        <HistogramWeakHypothesis predictionValues="-0.2036 -0.0669 -0.041 0.0386 0.0176 0.002 -0.0215 0.0195 -0.0444 -0.0176 0.0156 0.0063 -0.0049 0.0317 0.0596 0.063 -0.0693">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7007">
        <HistogramWeakHypothesis predictionValues="0.0444 0.1089 0.0762 -0.0254 0.0508 0.0474 -0.0186 0.0283 0.02 -0.0029 -0.0669 0.0146 0.0229 -0.02 0.0049 0.0146 -0.0225">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7109">
        <HistogramWeakHypothesis predictionValues="-0.2324 0.04 0.0586 -0.0386 0.0215 -0.0239 -0.0415 0.0327 -0.0122 0.0015 0 0.0029 0.0078 -0.0176 0.0703 0.021 0.0015">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7075">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.0435 -0.0562 -0.0205 0.019 0.0146 -0.0278 -0.0054 -0.0186 0.0015 -0.0127 -0.0146 0.0693 0.0527 -0.0034 -0.0786 -0.1694">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7212">
        <HistogramWeakHypothesis predictionValues="0.0151 -0.0161 0.0059 0.0229 0.0537 0.0259 -0.0239 -0.0313 -0.0039 -0.0215 -0.0649 0.0059 0.0078 -0.0142 -0.0015 -0.0332 0.0205">
            <LRDFeature positionX="0" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7144">
        <HistogramWeakHypothesis predictionValues="-0.0425 0.0078 0.0728 0.0459 0.0317 -0.0088 -0.0283 -0.0337 -0.0347 -0.0474 0.0078 0.001 -0.0024 -0.0288 0.0039 0.0781 0.0186">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7075">
        <HistogramWeakHypothesis predictionValues="-0.0142 -0.02 -0.0371 0.0107 -0.0366 -0.0225 0.0225 0.0386 -0.0078 -0.0166 -0.0078 0.0098 0.0151 0.0503 -0.0088 -0.1035 -0.1138">
            <LRDFeature positionX="8" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7192">
        <HistogramWeakHypothesis predictionValues="0.085 0.0684 0.0073 0.0308 -0.0088 -0.0049 0.0278 -0.0352 -0.0234 -0.0356 -0.0317 -0.0405 0.0039 -0.0215 0.0112 0.043 0.0479">
            <LRDFeature positionX="4" positionY="22" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7261">
        <HistogramWeakHypothesis predictionValues="0.021 -0.064 -0.0684 -0.0391 0.0142 0.0117 0.0088 0.0361 0.0049 0.0205 0.0107 -0.043 -0.0273 -0.0513 0.0371 0.0239 0.0781">
            <LRDFeature positionX="24" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7188">
        <HistogramWeakHypothesis predictionValues="-0.0356 0.0322 -0.0146 -0.0469 -0.0195 -0.0137 0.0371 0.0391 0.0308 0.0449 -0.0181 -0.022 -0.0332 -0.0156 0.0015 -0.0063 -0.02">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7236">
        <HistogramWeakHypothesis predictionValues="0.1572 0.022 -0.0396 -0.0166 0.0049 0.0278 -0.0181 0.0029 -0.0151 0.001 -0.0039 -0.0044 0.0273 0.0054 0.0093 -0.0474 -0.0483">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7285">
        <HistogramWeakHypothesis predictionValues="0.0322 0.0728 0.0078 0.0059 0.001 -0.0137 0.0015 0.0059 -0.0459 -0.0439 -0.0293 -0.0093 -0.0039 0.0142 -0.0039 0.0303 -0.0542">
            <LRDFeature positionX="16" positionY="20" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7231">
        <HistogramWeakHypothesis predictionValues="0.0464 -0.0137 -0.0317 -0.04 -0.0112 0.0083 0.0137 0.0098 -0.0166 0.0303 -0.0283 0.0542 0.0376 0.0117 -0.0347 -0.0503 -0.2095">
            <LRDFeature positionX="8" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7324">
        <HistogramWeakHypothesis predictionValues="-0.0381 -0.0483 -0.0498 0.0015 -0.0396 -0.0054 0.019 0.0234 -0.0054 0.0186 -0.0181 -0.0015 0.0425 -0.0562 -0.1582 -0.1577 -0.0889">
            <LRDFeature positionX="20" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7256">
        <HistogramWeakHypothesis predictionValues="-0.0562 0.0576 0.0361 0.0396 0.0005 -0.0396 -0.042 0.021 -0.04 -0.0249 -0.0127 0.0146 0.0176 0.0112 0.0015 0.0239 -0.0332">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7212">
        <HistogramWeakHypothesis predictionValues="-0.1182 -0.0405 0.0195 0.0112 0.02 0.0024 0.0015 -0.0112 -0.0522 0.0229 -0.0044 -0.0068 0.0132 0.0049 0.04 -0.0264 -0.085">
            <LRDFeature positionX="12" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7368">
        <HistogramWeakHypothesis predictionValues="-0.0693 -0.0439 -0.0117 0.0615 0.0425 0.0005 0.0166 -0.0254 -0.0127 -0.0259 -0.0225 -0.0034 0.0254 0.0503 -0.001 0.0107 0.0562">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7383">
        <HistogramWeakHypothesis predictionValues="-0.0459 -0.0098 0.0508 -0.0029 -0.0205 -0.0005 -0.0005 0.0146 -0.0171 -0.0601 -0.0127 -0.0137 0.0498 0.0229 -0.0005 -0.0015 -0.0469">
            <LRDFeature positionX="22" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7344">
        <HistogramWeakHypothesis predictionValues="0.1016 0.0293 -0.022 -0.0625 -0.0195 -0.0273 -0.0142 -0.0313 0.001 0.0117 -0.0264 0.0122 0.0166 0.0181 0.041 -0.0063 -0.0464">
            <LRDFeature positionX="6" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7319">
        <HistogramWeakHypothesis predictionValues="0.0869 -0.0259 -0.0098 -0.0044 0.0024 0.0166 -0.0322 -0.0107 0.0166 0.062 -0.0098 -0.0288 -0.0176 -0.0088 0.0786 0.0996 0.0625">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7358">
        <HistogramWeakHypothesis predictionValues="-0.0142 0.0156 -0.0225 -0.0356 0.0156 0.0049 0.0732 -0.0156 -0.0127 -0.0293 -0.0083 -0.0181 -0.0103 0.0068 -0.0127 0.0039 0.1089">
            <LRDFeature positionX="16" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.728">
        <HistogramWeakHypothesis predictionValues="0.0615 0.0562 0.0381 0.0303 -0.043 -0.0103 -0.0146 -0.0146 -0.0225 -0.0151 -0.02 -0.0117 -0.0093 0.0278 0.0454 0.0103 0.0225">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7251">
        <HistogramWeakHypothesis predictionValues="-0.0093 0.019 0.0039 0.0259 -0.0244 -0.061 -0.0083 -0.0068 -0.0176 -0.0156 0.0342 0.0293 -0.0117 0.0288 -0.0723 -0.02 -0.0991">
            <LRDFeature positionX="18" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7329">
        <HistogramWeakHypothesis predictionValues="-0.2036 -0.0146 0.041 0.0161 0.0176 0.002 0.0029 0.0107 0.0469 0.0049 -0.0127 -0.0347 -0.021 0.001 0.0103 0.0117 0.1162">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7295">
        <HistogramWeakHypothesis predictionValues="-0.0005 0.0132 -0.0249 -0.0112 -0.0107 -0.0591 0.0098 0.0254 -0.0356 0.0366 0.0176 0.0044 -0.0361 -0.0107 -0.043 -0.0449 0.0767">
            <LRDFeature positionX="14" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7476">
        <HistogramWeakHypothesis predictionValues="0.0068 0.0845 0.0171 -0.0215 -0.0024 -0.0391 0.0181 -0.0156 -0.0396 0.0122 0.0161 -0.0132 0.0015 -0.0132 -0.0459 0.1729 0.1396">
            <LRDFeature positionX="12" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7266">
        <HistogramWeakHypothesis predictionValues="0.0396 0.0767 -0.0728 -0.0259 -0.0366 0.0039 0.0112 0.0347 0.0015 -0.0098 -0.0234 -0.0454 -0.0356 -0.0396 -0.0356 0.0566 0.1567">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7275">
        <HistogramWeakHypothesis predictionValues="0.0962 0.0322 0.0332 0.0068 -0.0029 -0.019 -0.0063 0.0029 0.0205 -0.0176 -0.019 -0.0498 -0.0068 -0.002 0.0142 0.0718 0.0835">
            <LRDFeature positionX="4" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7349">
        <HistogramWeakHypothesis predictionValues="0.188 -0.0732 -0.0825 -0.0288 0.0029 0.02 0.0146 -0.0088 -0.043 -0.0059 0.0083 -0.0039 0.0083 0.0342 -0.0464 0.0059 -0.0093">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7368">
        <HistogramWeakHypothesis predictionValues="0.0234 -0.0132 0.0464 0.0596 0.0215 -0.0386 -0.0342 0.0005 0.0449 -0.0244 0.0029 0.0122 0.0146 0.0347 0.0269 -0.0405 -0.1274">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7373">
        <HistogramWeakHypothesis predictionValues="-0.1035 0.0093 -0.0015 -0.0049 -0.0474 0.0049 -0.0005 0.0083 -0.0366 -0.0107 0.0405 0.0205 0.0068 0.0103 0.0386 0.0088 -0.0513">
            <LRDFeature positionX="12" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7285">
        <HistogramWeakHypothesis predictionValues="-0.0049 -0.0498 0 0.0127 0.0142 -0.0195 -0.0137 0.0112 0.0332 0.0571 0.0332 -0.0029 -0.0469 -0.022 0.0205 -0.0415 -0.0913">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.73">
        <HistogramWeakHypothesis predictionValues="0.0249 -0.0337 0.0264 0.0762 -0.0283 -0.0112 -0.001 -0.0146 0.0122 -0.001 0.0166 -0.0298 -0.0254 -0.0166 -0.0063 0.0747 0.0254">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7222">
        <HistogramWeakHypothesis predictionValues="0.0527 0.062 0.0586 -0.0049 -0.0718 -0.0068 -0.0229 0.0244 0.0112 0.0146 -0.0151 -0.0366 -0.0054 -0.1001 0.0156 0.0981 0.0171">
            <LRDFeature positionX="22" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7349">
        <HistogramWeakHypothesis predictionValues="0.0825 0.0015 -0.0171 -0.0107 -0.0054 0.0093 0.0264 -0.0151 0.0386 -0.0186 -0.019 0.0283 0.0034 0.0088 -0.064 -0.1636 -0.105">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7402">
        <HistogramWeakHypothesis predictionValues="0.0723 0.1426 0.0522 0.0435 0.001 -0.0313 -0.0073 0.0249 0.0039 0.0063 -0.0098 -0.0371 -0.0083 0.0376 0.0293 0.0298 0.0415">
            <LRDFeature positionX="10" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7456">
        <HistogramWeakHypothesis predictionValues="-0.0127 -0.0132 0.0332 0.002 0.0029 0.0313 -0.0249 -0.022 0.1255 -0.0303 -0.0176 -0.0137 0.0444 0.0122 0.0151 -0.0952 -0.0747">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7324">
        <HistogramWeakHypothesis predictionValues="-0.0967 -0.0093 0.0371 0.0181 -0.0059 0.0303 -0.0566 -0.0054 -0.0469 -0.0029 -0.0317 0.019 0.0068 0.0449 0.0737 0.0215 -0.0239">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7246">
        <HistogramWeakHypothesis predictionValues="-0.0835 -0.0337 -0.0176 0.0249 -0.0161 -0.0405 -0.0479 -0.0176 0.0122 0.0205 -0.0107 0.0049 0.0049 0.0415 -0.0225 0.0366 -0.0757">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7285">
        <HistogramWeakHypothesis predictionValues="-0.0635 0.0151 0.0688 0.0229 -0.0093 0.0142 -0.0029 -0.0186 0.0078 -0.0273 -0.0161 -0.0449 -0.0229 0.0059 0.0303 0.0596 -0.0103">
            <LRDFeature positionX="18" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7285">
        <HistogramWeakHypothesis predictionValues="0.1357 0 -0.001 -0.0645 0.019 -0.0049 0.0298 -0.0088 -0.0439 0.0171 0.002 -0.0078 0.0039 -0.0063 -0.0068 0.0142 0.0356">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7397">
        <HistogramWeakHypothesis predictionValues="0.0054 0.0513 0.0298 0.0396 0.0269 -0.0151 -0.0249 -0.0308 -0.0249 -0.0283 -0.0195 -0.0039 -0.0137 -0.041 0.0161 0.0039 0.1338">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7515">
        <HistogramWeakHypothesis predictionValues="-0.0845 -0.0474 0.001 -0.0337 0.0366 0.0146 -0.0122 0.0078 0.0303 -0.042 -0.0049 -0.0137 0.0122 -0.021 0.083 0.0239 0.0522">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7339">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.0098 0.064 0.0576 0.0078 0.0015 -0.0146 0.0195 -0.0161 0.0098 -0.0093 0.0259 0.0244 -0.0459 -0.0771 0.0073 -0.0142">
            <LRDFeature positionX="20" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7446">
        <HistogramWeakHypothesis predictionValues="0.0684 -0.0313 0.0513 0.0034 -0.0376 0.002 -0.0142 -0.0151 0.0112 -0.0049 0.0054 -0.002 -0.0083 0.0176 0.0254 -0.0322 0.1704">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7471">
        <HistogramWeakHypothesis predictionValues="0.1025 0.0737 0.0308 -0.0239 -0.0396 -0.0044 -0.0117 -0.0244 -0.022 0.0132 0.0264 -0.0054 0.0283 0.0425 0.0034 -0.0352 -0.0918">
            <LRDFeature positionX="20" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7583">
        <HistogramWeakHypothesis predictionValues="0.0977 0.1113 0.041 -0.0264 -0.0181 -0.0635 -0.0093 -0.0049 -0.0269 0.0112 0.0439 -0.0142 -0.0112 -0.0044 -0.0771 -0.0693 -0.0088">
            <LRDFeature positionX="8" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7524">
        <HistogramWeakHypothesis predictionValues="0.1177 -0.0313 0.0293 0.0283 -0.0308 -0.0088 0.002 -0.0054 -0.0288 0.0073 0.0176 -0.0322 -0.0073 -0.0005 -0.0107 0.0396 0.1382">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7524">
        <HistogramWeakHypothesis predictionValues="-0.0195 0.0591 -0.0015 0.0684 0.0796 0.0083 -0.0078 0.0039 -0.019 0.0005 -0.022 -0.0195 -0.0288 0.0283 0.0479 0.2061 -0.0195">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7505">
        <HistogramWeakHypothesis predictionValues="-0.1494 -0.0576 -0.0391 0.0327 0.0215 0.0205 0.0146 -0.02 0.085 -0.0044 0.0283 0.0195 0.0088 -0.0234 -0.0269 -0.0625 -0.0957">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7461">
        <HistogramWeakHypothesis predictionValues="-0.0444 -0.0229 -0.0425 0.0186 0.041 0.0117 -0.0073 -0.0449 -0.0605 -0.0337 0.0088 -0.0034 0.0366 0.0044 0.0083 -0.0024 0.0322">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7529">
        <HistogramWeakHypothesis predictionValues="0.0674 0.0181 0.0449 0.0518 0.0264 0.0122 0.0093 -0.0259 -0.0298 -0.0464 -0.0122 -0.0127 0.0337 0.0537 0.0996 0.0713 -0.1079">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7607">
        <HistogramWeakHypothesis predictionValues="-0.0356 0.0459 0.021 0.0039 -0.0327 -0.0151 -0.0332 -0.0396 -0.0093 -0.0396 -0.0132 0.0146 -0.0093 0.0288 0.0693 0.0669 0.0859">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7563">
        <HistogramWeakHypothesis predictionValues="-0.0059 0.0239 0.0381 0.0034 0.0171 -0.0063 -0.0068 -0.0376 0.0493 -0.0151 0.0278 -0.0288 -0.0146 0.0278 0.0239 0.0986 0.1812">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7612">
        <HistogramWeakHypothesis predictionValues="0.0317 0.0137 0.0356 0.0073 -0.0269 -0.0122 -0.0591 -0.0171 0.001 -0.0186 0.019 0.0181 -0.0034 -0.0332 0.04 -0.0068 -0.0532">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7603">
        <HistogramWeakHypothesis predictionValues="0.0835 0.0781 0.0771 -0.0039 -0.0049 0.0103 0 -0.0327 0.0225 -0.0156 -0.0181 -0.0107 -0.0327 0.0449 0.0396 0.0508 0.0371">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7739">
        <HistogramWeakHypothesis predictionValues="-0.1533 -0.1772 0.0073 -0.0059 -0.0068 0.0151 -0.0083 0.0117 0.0122 0.0361 -0.0181 -0.0059 0.0005 0.0181 0.0049 -0.0273 0.0317">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.771">
        <HistogramWeakHypothesis predictionValues="-0.1641 -0.0625 -0.1523 -0.0166 -0.0317 -0.0415 -0.0015 -0.0078 0.0474 -0.0088 0.0142 0.0156 -0.0039 0.02 -0.0352 0.0454 0.0381">
            <LRDFeature positionX="6" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7769">
        <HistogramWeakHypothesis predictionValues="0.1182 0.0371 -0.0024 0.001 0.0093 -0.0122 0.0103 0.0112 0.022 -0.0479 -0.0322 0.0073 0.0044 0.0249 0.0371 0.022 -0.1777">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7646">
        <HistogramWeakHypothesis predictionValues="0.0781 -0.0361 0.0234 0.0029 0.019 0.0205 -0.0024 -0.0313 0.0376 -0.0449 -0.0049 -0.0371 -0.0288 0.019 0.0659 0.0371 0.1187">
            <LRDFeature positionX="22" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7734">
        <HistogramWeakHypothesis predictionValues="-0.1514 -0.0063 0.0615 -0.0166 0.0117 0.0195 -0.021 0.0288 -0.0234 -0.0171 -0.0005 -0.0044 -0.0137 -0.0645 -0.0181 -0.0986 -0.0127">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7593">
        <HistogramWeakHypothesis predictionValues="0.0415 -0.041 -0.0298 -0.0156 0.0093 0.0273 0.0313 -0.0068 0.0054 -0.0645 0.0405 0.0039 0.0547 0.0063 0.0488 -0.0449 -0.002">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7646">
        <HistogramWeakHypothesis predictionValues="0.0835 0.0981 0.0396 0.02 0.0425 0.0054 0.0205 -0.0303 0.0322 -0.0483 0.0083 0.0088 0.0239 0.0498 0.0483 -0.0337 -0.0112">
            <LRDFeature positionX="6" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7676">
        <HistogramWeakHypothesis predictionValues="0.0801 0.0601 -0.0469 0.0146 -0.02 -0.0054 -0.0015 0.0059 0.0454 0.0181 -0.002 0.0215 -0.0454 -0.0186 -0.1406 -0.1182 -0.0391">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7666">
        <HistogramWeakHypothesis predictionValues="0.0742 0.0181 -0.0337 -0.0127 -0.0488 0.0044 0.0039 0.0576 0.0029 0.0034 -0.0005 -0.0146 -0.0303 0.0024 0.0483 0.0054 -0.0186">
            <LRDFeature positionX="2" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7715">
        <HistogramWeakHypothesis predictionValues="0.0918 0.0264 -0.0186 -0.0078 -0.0151 -0.0181 -0.0342 -0.0098 -0.0181 0.0117 0.0186 0.0146 0.0337 0.0044 -0.0317 0.0791 -0.0825">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7705">
        <HistogramWeakHypothesis predictionValues="0.0132 -0.0649 -0.0078 -0.0186 0.0347 -0.0142 0.0298 0.0225 0.019 -0.0425 -0.0088 -0.0293 -0.0015 0.0249 -0.0444 0.0537 0.0669">
            <LRDFeature positionX="24" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7695">
        <HistogramWeakHypothesis predictionValues="0.0005 -0.0459 0.019 0 -0.0479 0.0181 -0.0269 0.0337 -0.0054 0.0469 -0.001 0.001 0.0029 0.0044 -0.0176 0.0371 -0.105">
            <LRDFeature positionX="20" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7817">
        <HistogramWeakHypothesis predictionValues="-0.084 -0.0122 -0.0454 0.002 0.0063 0.043 0.0059 -0.0298 -0.0005 -0.0049 -0.0063 0.0059 -0.0229 0.0723 0.124 0.0767 0.1592">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7769">
        <HistogramWeakHypothesis predictionValues="0.1104 0.062 0.0874 -0.0645 0.0059 -0.0166 -0.042 -0.0073 0.0059 -0.0098 0.0225 0.0034 -0.0176 -0.0127 0.0015 0.1064 0.1621">
            <LRDFeature positionX="10" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7808">
        <HistogramWeakHypothesis predictionValues="0.2222 0.0742 0.0225 -0.0273 -0.0161 -0.0151 0.0083 0.0107 -0.0479 -0.0103 -0.0039 -0.0103 -0.0371 -0.0054 0.0752 0.1152 0.1313">
            <LRDFeature positionX="0" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7739">
        <HistogramWeakHypothesis predictionValues="0.1099 0.0771 0.0771 0.0107 0.0049 -0.0283 -0.0171 -0.0386 0.0093 -0.0229 -0.0225 0.0078 0.0254 0.0146 0.0474 -0.0444 0.0742">
            <LRDFeature positionX="8" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7827">
        <HistogramWeakHypothesis predictionValues="0.0669 0.0005 0.0454 0.0435 -0.0229 -0.0073 -0.0127 -0.0161 0.0757 0.0127 -0.0107 0.0366 -0.0181 0.0352 -0.0181 -0.0889 -0.1108">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7651">
        <HistogramWeakHypothesis predictionValues="-0.0542 -0.0234 -0.0073 0.0288 0.0195 0.0127 -0.0415 0.0371 -0.0234 0.0107 -0.0229 0.0117 0.0293 0.0063 -0.0703 0.0469 -0.0313">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7861">
        <HistogramWeakHypothesis predictionValues="0.1138 0.0132 0.0146 0.0078 -0.0225 -0.0015 -0.0166 -0.0122 -0.0493 -0.0469 0.0195 -0.0059 -0.0142 0.0073 -0.02 0.0239 0.0767">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7808">
        <HistogramWeakHypothesis predictionValues="-0.1084 -0.1001 -0.0664 0.0171 0.001 0.0273 0.019 -0.0054 -0.0269 -0.0176 -0.0024 -0.0337 0.0054 0.0151 0.0747 -0.0122 0.0068">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7915">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.0933 0.0195 0.0273 -0.0439 0.0034 -0.0264 -0.0093 0.0176 -0.0151 -0.0015 0.0034 0.0259 0.0488 0.0332 -0.0078 -0.0908">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7725">
        <HistogramWeakHypothesis predictionValues="-0.0815 -0.0366 -0.0781 -0.061 -0.0767 -0.0059 -0.0063 0.0225 0.0439 0.0229 0.0044 0.0278 -0.0059 -0.0337 -0.0547 -0.0645 -0.1362">
            <LRDFeature positionX="6" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7813">
        <HistogramWeakHypothesis predictionValues="0.0151 0.0059 0.0088 -0.0098 -0.0317 -0.0029 -0.0361 -0.0405 -0.1182 0.0044 -0.0073 0.0381 0.0098 0.0342 0.062 0.0728 0.0049">
            <LRDFeature positionX="22" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7964">
        <HistogramWeakHypothesis predictionValues="0.0918 0.0464 0.0015 -0.0186 -0.0195 0.021 0.019 0.0039 0.0151 -0.0181 -0.0479 -0.0254 -0.0259 0.0005 -0.0176 0.0459 0.0591">
            <LRDFeature positionX="8" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7979">
        <HistogramWeakHypothesis predictionValues="-0.019 0.0322 0.0659 0.0073 -0.0459 0.0088 0.0229 -0.0054 -0.0444 0.0039 -0.0151 -0.0059 -0.0425 0.0698 0.1479 0.2085 0.125">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7837">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0513 0.0005 -0.0557 -0.0308 0.0264 0.0259 -0.0059 0.0142 0.0244 0.0181 0.0205 -0.0337 -0.0527 -0.0146 -0.0435 -0.064">
            <LRDFeature positionX="14" positionY="22" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7876">
        <HistogramWeakHypothesis predictionValues="0.0396 -0.0239 0.001 -0.0474 0.0381 -0.0366 0.002 0.0039 -0.0283 0.0127 0.0313 -0.0244 0.0068 -0.0137 0.0322 -0.064 -0.0215">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7871">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.0293 -0.0039 -0.0186 -0.0352 -0.0142 -0.0029 -0.0122 -0.0181 0.0151 0.0073 0.0259 0.043 0.0234 0.0078 -0.0239 -0.1489">
            <LRDFeature positionX="18" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8018">
        <HistogramWeakHypothesis predictionValues="-0.1016 0.0093 -0.0625 0.0083 -0.0332 -0.0083 0.0005 0.021 -0.064 0.0132 0.0244 -0.0039 0.0215 -0.0093 -0.1079 -0.229 0.0132">
            <LRDFeature positionX="20" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8091">
        <HistogramWeakHypothesis predictionValues="0.0146 -0.0605 0.0313 0.0479 0.0059 -0.0063 0.0308 -0.0107 0.0444 -0.0137 -0.0142 -0.0449 -0.0405 0.019 0.0078 0.0034 -0.001">
            <LRDFeature positionX="0" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8101">
        <HistogramWeakHypothesis predictionValues="-0.0679 -0.0654 -0.0732 -0.0112 -0.0205 0.002 -0.0029 0.0093 -0.0142 0.002 0.0103 0.0225 -0.0083 -0.0425 0.0239 0.0986 -0.0361">
            <LRDFeature positionX="8" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8198">
        <HistogramWeakHypothesis predictionValues="0.1245 -0.0664 -0.0522 0.0034 -0.0308 0.0273 0.0068 -0.0259 0.0278 -0.0093 -0.001 0.0381 0.0093 -0.0122 -0.0825 -0.0068 0.1411">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8242">
        <HistogramWeakHypothesis predictionValues="0.0176 0.1304 0.0459 -0.0068 0.0532 -0.0078 0.0005 0.0039 -0.0234 -0.0117 -0.0073 0.0015 -0.0605 0.0151 0.1304 0.0762 0.0044">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8159">
        <HistogramWeakHypothesis predictionValues="0.0259 0.0117 -0.0117 0.0239 -0.0112 -0.0913 0.0034 0.0181 -0.0015 0.0317 0.0137 0.0151 -0.0088 0.0034 0.0024 -0.0107 -0.0308">
            <LRDFeature positionX="24" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8066">
        <HistogramWeakHypothesis predictionValues="-0.061 -0.0864 0.0669 0.0269 -0.0376 0.0073 -0.0205 0.0249 -0.0366 0.0161 0.0278 0.0078 -0.0186 0.0283 0.0215 -0.0479 -0.0708">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8159">
        <HistogramWeakHypothesis predictionValues="-0.0688 0.0483 0.0449 0.0103 -0.0176 -0.0161 -0.0234 -0.0005 -0.0103 0.0205 -0.0361 -0.0273 -0.0029 0.083 -0.0361 0.0044 0.0244">
            <LRDFeature positionX="6" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8164">
        <HistogramWeakHypothesis predictionValues="-0.0186 0.0557 -0.0688 -0.0283 0.0283 -0.0161 0.0049 0.0229 -0.019 0.0283 -0.0049 -0.0195 0.0366 -0.0034 -0.0376 0.0283 0.0063">
            <LRDFeature positionX="0" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8076">
        <HistogramWeakHypothesis predictionValues="0.0615 0.0571 0.0088 -0.0835 -0.0532 0.0142 0.0273 -0.0054 -0.0029 0.02 0.0278 -0.0264 0.0024 -0.0117 0.0005 -0.0601 0.002">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8242">
        <HistogramWeakHypothesis predictionValues="0.021 -0.041 -0.0396 -0.0591 -0.0444 -0.041 0.0195 0.0054 -0.0093 -0.0039 0.0366 0.0283 0.0024 0.0225 -0.0166 -0.0723 -0.0698">
            <LRDFeature positionX="16" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8237">
        <HistogramWeakHypothesis predictionValues="0.1455 0.0635 0.0166 -0.0093 -0.0122 -0.0278 -0.0059 -0.0254 0.0347 -0.0161 -0.0181 -0.022 -0.02 0.0254 0.0703 0.0435 0.0137">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8223">
        <HistogramWeakHypothesis predictionValues="-0.1948 -0.1597 -0.0791 -0.0015 0.0225 0.0483 -0.0015 -0.0029 0 -0.0171 -0.0239 0.02 0.0874 -0.0078 -0.0493 -0.1172 -0.0474">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8247">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.0649 0.0078 0.0347 0.0322 -0.0039 0.0024 0.0049 -0.041 0.001 -0.0303 -0.042 -0.0376 0.0381 0.1797 0.1543 0.0449">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8252">
        <HistogramWeakHypothesis predictionValues="0.0659 -0.0166 0.0059 -0.0146 -0.0386 -0.0137 0.0171 0.0361 0.0576 0.0234 -0.0083 0.0156 -0.0381 -0.0366 0.064 -0.0376 -0.083">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8145">
        <HistogramWeakHypothesis predictionValues="-0.0713 0.0303 -0.0132 0.0039 0.0298 -0.0225 -0.0151 -0.0078 -0.002 -0.042 -0.0166 -0.0078 0.0332 -0.002 -0.0288 0.0654 0.0322">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8115">
        <HistogramWeakHypothesis predictionValues="0.0977 0.0278 0.001 -0.0386 -0.0225 0.0205 0.0303 0.0073 0.0073 0.02 -0.0034 -0.0264 -0.0303 -0.0532 -0.0527 -0.1523 -0.0996">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8027">
        <HistogramWeakHypothesis predictionValues="-0.0015 0.0234 -0.0674 -0.0601 -0.0005 -0.0015 -0.0015 0.0239 -0.0493 0.0288 0.0088 0.064 -0.0391 -0.0283 -0.0356 -0.0381 0.0337">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8027">
        <HistogramWeakHypothesis predictionValues="-0.0127 -0.0093 -0.1069 -0.0059 -0.061 -0.0566 0.0161 0.0229 -0.0508 0.0005 0.02 -0.0278 -0.0381 -0.0566 0.0249 0.1357 0.0391">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8071">
        <HistogramWeakHypothesis predictionValues="0.0342 -0.0137 0.0024 -0.0264 -0.0171 -0.022 0.0327 -0.0044 0.0107 -0.0039 0.0137 0.042 0.0508 -0.0317 -0.085 -0.0664 -0.1621">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8232">
        <HistogramWeakHypothesis predictionValues="0.0073 0.0273 0.022 -0.0229 -0.0293 0.0039 0.0034 0.0078 0.0293 -0.0278 -0.0596 -0.0142 -0.0034 0.0117 0.0537 0.0654 -0.0654">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8311">
        <HistogramWeakHypothesis predictionValues="-0.1206 -0.0239 -0.041 -0.021 0.0225 0.0024 -0.002 0.0132 0.0464 0.0132 0.002 -0.0386 -0.04 0.0396 0.0259 0.1563 0.0317">
            <LRDFeature positionX="22" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8306">
        <HistogramWeakHypothesis predictionValues="-0.0728 0.0308 0.0166 0.0024 -0.0161 -0.022 0.0195 0.0132 -0.0039 0.002 -0.0649 0.0215 0.0376 0.0854 0.063 -0.0049 0.0444">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8188">
        <HistogramWeakHypothesis predictionValues="0.0264 0.0483 0.0151 0.0083 0.0186 -0.021 0.0127 -0.0313 0.0581 -0.0313 -0.0449 0.0234 -0.0063 -0.0049 -0.0103 0.0439 0.0771">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.834">
        <HistogramWeakHypothesis predictionValues="-0.0151 -0.1157 -0.0361 -0.0439 -0.0205 0.0322 0.0229 0.0098 -0.043 -0.0029 -0.0103 -0.0308 -0.0459 -0.0425 -0.0352 0.2026 0.2622">
            <LRDFeature positionX="0" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8271">
        <HistogramWeakHypothesis predictionValues="-0.1079 0.0527 0.0361 0.0205 0.0054 -0.0117 -0.0034 0.0161 0.0483 0.0229 -0.0044 0.0117 -0.0254 -0.0542 0.0103 0.0288 0.1045">
            <LRDFeature positionX="14" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8306">
        <HistogramWeakHypothesis predictionValues="0.2305 0.041 0.063 0.0195 -0.0107 -0.0117 0.0015 -0.0259 -0.0122 -0.0283 -0.0034 -0.0029 -0.0068 0.0493 0.0469 0.0913 -0.0371">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8276">
        <HistogramWeakHypothesis predictionValues="-0.0562 0.0195 -0.0205 -0.0039 -0.021 0.0093 0.0156 -0.0156 0.0845 0.043 -0.0498 0.0127 0.0542 0.1177 0.1152 0.0059 0.1353">
            <LRDFeature positionX="2" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.832">
        <HistogramWeakHypothesis predictionValues="-0.0806 -0.2266 -0.0659 -0.0239 0.0386 -0.0015 -0.0093 0.0024 -0.0361 0.0303 0.0366 -0.0195 -0.0425 -0.0708 -0.0366 -0.0273 -0.0801">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8145">
        <HistogramWeakHypothesis predictionValues="0.0967 -0.124 -0.0474 -0.0029 0.001 0.0259 0.0171 0.0059 0.0132 0.021 0.0098 -0.002 -0.0229 -0.0605 0.0015 -0.0308 0.0151">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8267">
        <HistogramWeakHypothesis predictionValues="0.1523 0.0479 0.0005 -0.0103 -0.0083 -0.0562 0.0225 -0.0132 -0.0601 0.0083 0.0083 -0.0093 0.0044 -0.0342 0.0356 0.0327 0.0103">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8159">
        <HistogramWeakHypothesis predictionValues="0.0146 0.0117 0.0117 -0.0093 -0.0332 0.0146 0.0093 0.0054 -0.0986 -0.0293 -0.0073 0.019 0.0493 0.0234 0.0186 -0.1182 -0.0083">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.834">
        <HistogramWeakHypothesis predictionValues="0.1157 -0.002 -0.0137 -0.0239 -0.0332 -0.0068 0.0151 0.0142 0.0112 0.0107 0.0146 0.0029 0.0259 -0.0063 -0.0229 -0.103 -0.0308">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.833">
        <HistogramWeakHypothesis predictionValues="-0.0791 -0.0479 -0.0059 -0.0176 0.0044 0.0093 0.0166 0.0405 -0.0361 0.0156 0.0313 0.0249 0.0117 -0.0005 -0.0337 -0.0073 -0.2495">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8267">
        <HistogramWeakHypothesis predictionValues="-0.0034 -0.0088 -0.0376 -0.0098 -0.0029 -0.0386 0 0.0566 0.1025 0.0083 0.0117 -0.0532 0.0059 -0.0259 0 -0.0249 0.0317">
            <LRDFeature positionX="18" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8325">
        <HistogramWeakHypothesis predictionValues="0.0142 -0.0234 0.0322 -0.0332 0.0293 -0.021 0.0508 0.0327 -0.0098 0.0308 0.0313 0.0107 -0.0273 -0.0381 -0.0259 0.0342 0.0513">
            <LRDFeature positionX="20" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8452">
        <HistogramWeakHypothesis predictionValues="-0.1338 -0.043 0.0205 0.0605 -0.0239 -0.021 -0.0122 0.0093 -0.0093 -0.0039 0.0112 -0.0044 0.0518 -0.043 -0.0913 -0.0977 -0.0195">
            <LRDFeature positionX="8" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8423">
        <HistogramWeakHypothesis predictionValues="0.0845 0.0654 -0.0068 -0.0229 -0.0142 -0.0234 0.0181 0.0137 -0.0449 -0.0098 -0.0181 -0.0093 0.019 0.0439 0.0601 -0.0771 -0.1616">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8511">
        <HistogramWeakHypothesis predictionValues="0.0068 0.0352 -0.0146 -0.0083 0.0205 -0.0229 0.0117 -0.0132 0.0176 -0.0142 -0.0015 -0.0098 0.0059 0.02 0.0342 0.0308 -0.1489">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8491">
        <HistogramWeakHypothesis predictionValues="0.083 0.0386 -0.0811 -0.0757 -0.0479 0.0005 0.0361 0.0239 0.0542 0.0229 0.0039 0.0054 0 -0.0132 -0.0005 0.0059 -0.0244">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8442">
        <HistogramWeakHypothesis predictionValues="0.0908 0.0273 -0.0073 -0.0283 -0.0308 -0.0259 -0.0566 0 0.0039 0.0093 -0.0273 -0.0044 0.021 0.0098 0.0649 0.002 0.0308">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8467">
        <HistogramWeakHypothesis predictionValues="-0.0273 -0.0186 0.0273 -0.0195 -0.0171 0.0278 -0.0015 0.0098 -0.0327 -0.0298 -0.0039 0.0386 0.0342 -0.0254 -0.0098 -0.123 -0.1157">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8491">
        <HistogramWeakHypothesis predictionValues="-0.1289 -0.061 -0.0527 0.0283 0.0142 0.0015 0.0044 0.021 -0.0747 -0.0034 -0.0078 -0.0259 -0.0288 -0.0215 0.0303 0.168 0.1997">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8394">
        <HistogramWeakHypothesis predictionValues="-0.0439 0.0459 0.0527 0.0171 0.0215 0.0229 -0.0278 -0.0371 0.0645 -0.0293 0.0044 0.0264 0.0078 -0.0132 0.0234 -0.0513 0.0259">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8457">
        <HistogramWeakHypothesis predictionValues="-0.1094 -0.0566 0.0181 0.0083 -0.0078 0.0103 -0.021 0.0273 -0.0449 0.0098 0.0034 -0.0205 0.0015 0.0186 -0.0498 0.0322 0.1611">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8477">
        <HistogramWeakHypothesis predictionValues="-0.0176 -0.1021 -0.1323 0.0117 0.0303 -0.0015 0.0176 0.0264 -0.0273 0.0049 -0.0156 -0.0063 -0.0669 0.0059 -0.0127 0.0166 -0.104">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8418">
        <HistogramWeakHypothesis predictionValues="-0.0703 -0.0098 -0.0781 0.0459 0.0659 0.0259 0.0142 -0.0068 -0.0542 0.0073 -0.0083 -0.0332 0.0215 0.0283 0.0532 0.0737 0.0713">
            <LRDFeature positionX="14" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8379">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0493 0.0474 0.0054 0.0269 -0.0083 0.0337 -0.0063 0.1157 0.0034 0.001 -0.0034 -0.0142 -0.0498 -0.0083 0.0503 0.0664">
            <LRDFeature positionX="4" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8481">
        <HistogramWeakHypothesis predictionValues="0.0269 -0.0342 -0.043 -0.0161 -0.0347 -0.0249 0.0186 0.0571 0.0718 0.0381 0.0127 0.0015 -0.0083 0.0054 -0.0107 0.0229 -0.0522">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8374">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.0688 -0.0259 0.0142 0.0156 0.0186 -0.0063 0.0356 -0.0278 0.0117 0.002 0.0103 0.0112 0.0679 -0.0176 -0.0254 -0.1118">
            <LRDFeature positionX="14" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8413">
        <HistogramWeakHypothesis predictionValues="0.0669 0.0454 0.0107 0.0225 0.0249 -0.0127 -0.0103 -0.0146 -0.0869 0.0039 -0.0142 0.0239 -0.0093 0.0044 0.043 0.0972 0.1533">
            <LRDFeature positionX="22" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8442">
        <HistogramWeakHypothesis predictionValues="-0.0078 -0.0308 -0.0469 -0.0332 -0.0034 0.0249 0.0244 -0.0132 -0.0005 0.0386 -0.019 -0.0381 -0.0308 -0.0352 0.02 0.0366 -0.0229">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8496">
        <HistogramWeakHypothesis predictionValues="0.145 -0.0161 -0.0332 -0.0034 -0.0244 0.0439 -0.0015 -0.0117 -0.0435 0.0122 -0.0161 0.043 0.0078 0.0405 -0.0415 -0.0703 0.0444">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8521">
        <HistogramWeakHypothesis predictionValues="-0.0723 0.0229 0.0391 0.0273 -0.0083 -0.0298 -0.0269 0.0073 0.0571 0.0288 -0.021 -0.0234 0.0181 -0.0117 0.0518 0.0425 -0.0464">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.856">
        <HistogramWeakHypothesis predictionValues="0.3096 0.02 0.0112 -0.0435 -0.001 -0.0083 -0.0161 0.0029 0.0234 0.002 -0.0044 0.0083 -0.0259 -0.0151 -0.0161 0.0708 -0.0254">
            <LRDFeature positionX="16" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.855">
        <HistogramWeakHypothesis predictionValues="-0.1074 -0.0322 -0.0068 0.0469 -0.0156 0.0054 -0.0151 -0.0024 0.0317 -0.0317 -0.0337 0.0034 -0.0098 0.0195 0.0215 -0.0083 0.0654">
            <LRDFeature positionX="4" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8555">
        <HistogramWeakHypothesis predictionValues="-0.0659 0.0547 0.0137 0.0005 -0.0093 -0.0273 0.0005 -0.0386 0.0688 0.0176 0.0054 -0.0103 -0.0098 0.0005 0.0659 0.084 0.0918">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8564">
        <HistogramWeakHypothesis predictionValues="-0.248 -0.1846 -0.0278 -0.0425 -0.02 0.0146 0.0122 -0.0073 0.1045 -0.0024 0.0146 0.0054 -0.0166 -0.0024 -0.0137 -0.0728 0.1001">
            <LRDFeature positionX="2" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8501">
        <HistogramWeakHypothesis predictionValues="-0.0771 -0.0259 -0.0391 0.0493 0.0068 -0.0254 0.0283 0.0371 0.0142 -0.0137 -0.0068 -0.001 -0.02 -0.0132 0.0122 -0.0146 -0.0898">
            <LRDFeature positionX="24" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8472">
        <HistogramWeakHypothesis predictionValues="-0.1069 -0.0933 -0.0088 -0.0107 0.0034 0.0186 0.0356 0.0264 0.0513 0.0093 -0.0186 -0.0039 0 -0.0259 -0.0664 -0.0698 -0.1201">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8594">
        <HistogramWeakHypothesis predictionValues="0.1948 -0.0444 -0.0278 -0.041 -0.0186 0.0229 0.0122 0.0342 -0.0161 0.02 0.0098 0.0308 -0.0093 -0.0161 -0.0317 0.019 0.0781">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8525">
        <HistogramWeakHypothesis predictionValues="0.0347 0.0601 -0.0112 -0.0073 -0.041 -0.0098 0.0005 0.002 -0.0234 -0.0073 -0.0269 -0.0112 -0.0293 -0.0107 0.0576 0.0703 0.0283">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8545">
        <HistogramWeakHypothesis predictionValues="0.0122 0.021 0.0063 -0.0352 0.0151 -0.022 -0.0269 -0.0322 -0.0278 -0.0527 -0.002 -0.0024 0.0171 0.0156 0.0747 0.001 -0.0059">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8691">
        <HistogramWeakHypothesis predictionValues="-0.0835 -0.0522 0.0063 0.0376 -0.0049 0.0059 0.0078 -0.0254 0.0527 -0.0396 -0.0078 0.0195 0.0303 -0.0112 -0.0527 -0.1274 -0.0137">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8428">
        <HistogramWeakHypothesis predictionValues="0.0166 -0.0444 -0.0708 -0.082 -0.0464 -0.0347 0.0234 0.0137 -0.0015 0.0181 0.0186 0.0015 -0.0483 -0.0137 -0.0479 -0.1665 -0.062">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8428">
        <HistogramWeakHypothesis predictionValues="0.0757 0.0278 -0.0571 0.0122 0.0127 0.02 -0.0249 0.0146 -0.0054 -0.0034 -0.0366 0.0215 -0.0195 -0.0239 0.0088 0.1353 -0.0044">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8579">
        <HistogramWeakHypothesis predictionValues="0.1846 -0.1128 -0.0938 -0.0322 -0.0327 0.0181 0.0151 -0.0103 -0.0112 -0.0103 0.0273 -0.0083 -0.0029 0.0156 -0.0405 0.1533 -0.0015">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8574">
        <HistogramWeakHypothesis predictionValues="0.0967 -0.022 -0.0332 -0.0283 -0.0181 0.0054 -0.043 0.0103 0.0127 0.0181 0.0117 0.0562 -0.0098 -0.0142 -0.0469 -0.0469 0.0469">
            <LRDFeature positionX="2" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8574">
        <HistogramWeakHypothesis predictionValues="0.0591 -0.0063 0.0112 -0.0439 0.0015 0.0078 0.001 0.0225 -0.0391 -0.001 0.0059 0.0049 -0.0171 0.0146 0.0591 -0.1016 -0.1079">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8569">
        <HistogramWeakHypothesis predictionValues="-0.085 -0.0093 -0.0034 0.0039 0.0234 -0.0122 -0.0288 0.0444 0.0557 0.0117 -0.0063 -0.0181 -0.0376 -0.0586 0.0303 0.0542 0.2061">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8433">
        <HistogramWeakHypothesis predictionValues="-0.0063 -0.0986 -0.0127 0.0342 0.0396 -0.0137 -0.0117 -0.0186 0.0308 0.0029 0.0142 0.0142 0.0088 -0.0137 -0.0215 -0.085 0.0898">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8721">
        <HistogramWeakHypothesis predictionValues="-0.0986 -0.2646 -0.0405 -0.0283 0.0278 0.0571 0.0132 -0.0044 -0.0264 -0.0249 0.0166 0.021 -0.0293 0.0229 -0.0669 -0.1055 -0.0347">
            <LRDFeature positionX="8" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8579">
        <HistogramWeakHypothesis predictionValues="-0.0913 -0.1353 -0.002 -0.0391 -0.0298 0.0054 0.0269 0.0112 0.022 -0.001 -0.0127 -0.0225 0.0322 0.0234 -0.0259 -0.0474 -0.0352">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8823">
        <HistogramWeakHypothesis predictionValues="0.1836 0.0679 0.0586 0.0518 -0.0059 -0.0078 -0.0259 0.0122 -0.0137 0.0073 -0.0244 -0.001 -0.0283 -0.002 0.1772 0.1401 0.1201">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8687">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.0469 0.0269 0.0537 0.0327 0.0137 0.0156 0.0039 0.0264 -0.0186 -0.0288 -0.0244 0.0313 0.0513 0.0786 0.1865 -0.0103">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8711">
        <HistogramWeakHypothesis predictionValues="0.0254 -0.0513 0.0381 0.0454 -0.0054 -0.0103 -0.0166 0.0225 0.0298 0.0327 -0.0151 -0.0713 -0.0137 -0.0078 0.0322 -0.0518 0.1523">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8789">
        <HistogramWeakHypothesis predictionValues="0.1113 0.1099 0.0215 -0.0093 -0.0234 0.0347 -0.0205 0.002 0.0103 -0.0044 0.0078 -0.0337 0.0068 -0.0332 -0.0195 0.1162 0.2197">
            <LRDFeature positionX="2" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8438">
        <HistogramWeakHypothesis predictionValues="-0.1895 -0.043 -0.0903 -0.0166 -0.0439 0.0229 -0.0029 0.0054 0 0.0229 0.0083 -0.0317 -0.0801 -0.0879 -0.0762 -0.0249 -0.0205">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8569">
        <HistogramWeakHypothesis predictionValues="-0.0508 -0.0186 0.061 0.0366 -0.0371 0.0142 -0.0039 0.0195 -0.0459 -0.0039 0.0015 -0.0088 -0.0229 -0.0225 0.0703 0.0239 -0.0591">
            <LRDFeature positionX="22" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8677">
        <HistogramWeakHypothesis predictionValues="0 -0.0669 -0.0073 0.0513 -0.0034 -0.0269 -0.0039 0.0239 0.0044 0.0083 0.0171 0.0029 0.0034 -0.0327 -0.0972 -0.0298 -0.1299">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8779">
        <HistogramWeakHypothesis predictionValues="-0.0815 0.041 -0.0371 0.0591 0.0112 0.02 -0.0283 -0.0088 -0.042 -0.0063 0.0244 0.0181 0.0405 -0.0249 -0.0742 -0.0981 -0.1235">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8726">
        <HistogramWeakHypothesis predictionValues="0.0205 0.0117 -0.0474 -0.0142 -0.0054 -0.0205 -0.0161 0.0283 0.0225 0.0278 0.0107 -0.021 0.001 -0.0283 0.0781 -0.0156 0.0942">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8652">
        <HistogramWeakHypothesis predictionValues="0.0361 0.0337 -0.0029 -0.0366 0.0117 0.0142 0.0366 0.0361 0.02 0.0142 -0.0386 -0.0112 -0.0132 -0.0083 -0.0444 0.0381 -0.103">
            <LRDFeature positionX="0" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8779">
        <HistogramWeakHypothesis predictionValues="-0.041 0.2334 0.0835 0.0234 -0.0483 -0.0396 0.0039 -0.0146 0.019 0.0122 0.0225 -0.0254 -0.0386 0.0029 -0.0483 0.002 -0.0283">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8643">
        <HistogramWeakHypothesis predictionValues="-0.0435 0.0298 0.0361 -0.0103 -0.0005 0.0044 -0.0234 0.0073 0.0303 0.0757 0.0088 -0.0024 -0.0137 -0.0557 0.0405 -0.0371 -0.0273">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8652">
        <HistogramWeakHypothesis predictionValues="-0.1299 -0.1533 -0.0532 -0.0015 0.0156 -0.0376 -0.0107 0.021 -0.0259 0.0215 0.0186 -0.0063 -0.0068 -0.0029 -0.0596 -0.1685 -0.0688">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8794">
        <HistogramWeakHypothesis predictionValues="-0.0005 0.0034 -0.0322 0.0474 -0.0781 -0.0493 -0.0195 0.0293 0.0068 0.0098 0.019 0.0083 0.0127 -0.001 -0.0225 -0.0391 -0.1572">
            <LRDFeature positionX="14" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.877">
        <HistogramWeakHypothesis predictionValues="-0.0737 -0.1177 -0.1431 -0.0093 -0.0156 -0.0054 0.0244 0.022 -0.0522 0.0068 -0.0205 -0.0518 0.0176 0.0547 -0.0122 -0.019 -0.0337">
            <LRDFeature positionX="22" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.895">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.0674 -0.0244 0.0273 0.0352 0.0498 -0.0073 -0.0146 -0.0059 -0.022 -0.0249 -0.0034 0.0093 -0.0313 -0.0249 -0.0146 0.0596">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8945">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.0869 -0.0151 -0.0249 -0.0132 -0.0181 0.0049 0.0103 -0.064 0.0474 0.0225 0.0098 -0.0122 -0.0156 -0.04 -0.2451 -0.1123">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8823">
        <HistogramWeakHypothesis predictionValues="-0.0205 0.0732 0.0269 0.0327 0.0044 0 -0.0283 -0.0522 -0.0225 -0.0459 0.001 0.0044 0.0142 -0.0107 0.0107 0.0107 0.0728">
            <LRDFeature positionX="14" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.813">
        <HistogramWeakHypothesis predictionValues="-0.2949 -0.1138 0.0103 0.0029 0.0122 -0.0054 -0.022 -0.0474 0.0029 0.0391 0.0225 0.0317 0.0083 0.0605 -0.0005 -0.0103 0.0947">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8301">
        <HistogramWeakHypothesis predictionValues="0.0161 -0.0234 -0.0298 0.0322 -0.0273 0.0239 0.0166 0.0059 -0.0337 0.0107 0.0313 -0.0806 -0.0576 0.0728 -0.0366 -0.3315 -0.0288">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8477">
        <HistogramWeakHypothesis predictionValues="-0.1313 -0.0151 0.0332 0.0059 -0.0039 -0.0195 0.0249 -0.0034 0.0083 0.0444 0.0493 0.0059 0.0278 0.0361 0.0098 -0.0679 0.0605">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.853">
        <HistogramWeakHypothesis predictionValues="0.1929 0.0518 0.0449 0.0156 0.0034 -0.043 -0.0317 -0.0239 -0.0498 -0.0688 -0.0098 -0.0278 -0.0176 0.0142 0.0278 0.0742 0.2266">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8213">
        <HistogramWeakHypothesis predictionValues="-0.2354 0.0078 -0.0186 -0.0269 -0.0078 -0.0034 0.0391 0.0562 -0.0332 0.0127 0.022 -0.0479 0.0332 0.0059 0.0205 -0.126 -0.0293">
            <LRDFeature positionX="0" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8384">
        <HistogramWeakHypothesis predictionValues="-0.0449 -0.0806 0.0122 0.0303 0.0068 0.0005 0.0479 0.0024 -0.0024 0.001 0.04 -0.0083 0 0.0063 -0.103 -0.1411 -0.0952">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8242">
        <HistogramWeakHypothesis predictionValues="0.0708 0.0781 0.0229 0.0127 -0.0044 0.0073 0.0488 -0.0122 0.1177 0.0249 0.0269 0.061 0.0215 0.0239 -0.0078 -0.0508 -0.0781">
            <LRDFeature positionX="14" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8364">
        <HistogramWeakHypothesis predictionValues="-0.3896 -0.0674 0.0122 0.0356 0.0112 0.0015 0.0215 0.0161 0.0664 0.0181 0.0005 0.002 -0.0234 -0.0313 -0.0742 -0.002 -0.0815">
            <LRDFeature positionX="16" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8281">
        <HistogramWeakHypothesis predictionValues="-0.0146 -0.0981 0.0142 0.0391 -0.0034 -0.0283 -0.0083 0.0073 -0.0269 -0.0034 0.0112 0.0249 0.0117 0.0234 0.0142 -0.2637 -0.1211">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8398">
        <HistogramWeakHypothesis predictionValues="0.0557 -0.1094 -0.1953 0.0171 -0.0547 0.0034 -0.001 0.021 -0.0527 -0.0107 0.0107 0.0332 0.0347 0.0161 0.0063 0.0405 0.1089">
            <LRDFeature positionX="4" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8354">
        <HistogramWeakHypothesis predictionValues="0.125 0.1558 -0.1553 -0.0264 -0.0776 0.0376 0.0239 0.0215 0.0435 -0.0054 -0.0059 -0.0332 -0.0332 -0.0801 -0.0269 -0.0967 -0.0005">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8315">
        <HistogramWeakHypothesis predictionValues="0.0225 0.1274 -0.0068 0.0146 0.0093 0.0161 -0.0562 -0.0078 0.0181 -0.041 -0.0542 0.0093 -0.0337 0.0244 0.0215 0.0747 -0.0366">
            <LRDFeature positionX="18" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8311">
        <HistogramWeakHypothesis predictionValues="0.0234 -0.0029 -0.0034 0.0005 -0.0098 -0.0063 -0.021 -0.0039 0.043 -0.0425 -0.043 0.0293 0.0542 0.1523 0.1494 0.0518 0.0596">
            <LRDFeature positionX="14" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8262">
        <HistogramWeakHypothesis predictionValues="-0.0674 0.083 -0.0083 -0.0342 -0.0103 -0.0229 -0.0024 0.0454 0.0093 0.0454 0.0142 -0.0313 0.0122 -0.0542 -0.1265 -0.0586 -0.2871">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8594">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0781 0.0752 0.0298 -0.0029 -0.0259 -0.0552 -0.0322 -0.0498 0.0112 -0.0303 0.0146 -0.0391 0.0293 0.0078 0.0562 0.0791">
            <LRDFeature positionX="16" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8613">
        <HistogramWeakHypothesis predictionValues="-0.0444 0.043 0.0137 0.0161 -0.0103 -0.0015 0.0078 0.0044 -0.0005 0.0181 -0.0459 -0.0601 -0.0112 -0.0029 0.0098 0.1045 0.2158">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8447">
        <HistogramWeakHypothesis predictionValues="-0.1021 -0.1104 -0.001 0.0122 -0.0474 -0.02 0.0063 0.0078 -0.0132 0.0303 0.021 -0.0547 0.0078 -0.0234 0.0591 0.1084 0.248">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8457">
        <HistogramWeakHypothesis predictionValues="0.1455 0.0186 0.1069 0.0205 0.0083 0.0498 -0.0073 -0.0005 0.0273 0.0435 -0.0034 -0.0186 -0.02 -0.0898 0.0313 0.0215 0.0708">
            <LRDFeature positionX="2" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8525">
        <HistogramWeakHypothesis predictionValues="0.0532 0.0601 0.0454 0.0562 0.0361 -0.0273 -0.0015 -0.0547 0.0425 -0.0381 0.0063 -0.0269 0.0068 -0.0039 0.0581 0.042 0.1021">
            <LRDFeature positionX="6" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8306">
        <HistogramWeakHypothesis predictionValues="-0.1211 0.001 -0.0327 0.0151 -0.0293 0.0029 -0.0073 0.0171 -0.1265 0.0195 0.0127 0.0557 0.0078 0.0049 0.0215 -0.1035 -0.1182">
            <LRDFeature positionX="4" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8379">
        <HistogramWeakHypothesis predictionValues="-0.0718 0.0093 -0.0073 -0.0122 0.0381 -0.02 0.0264 -0.0356 -0.0518 -0.0239 0.0532 -0.0083 0.0508 0.0444 0.0376 -0.0127 -0.1929">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8501">
        <HistogramWeakHypothesis predictionValues="-0.0073 0.0225 0.0049 0.0347 0.0171 0 0.0063 -0.0103 -0.0103 -0.0928 0.0195 0.0088 0.0332 0.0161 -0.0127 -0.0342 -0.168">
            <LRDFeature positionX="12" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8462">
        <HistogramWeakHypothesis predictionValues="-0.0322 -0.0488 -0.0186 0.0205 -0.0005 -0.0044 0.019 -0.0024 0.124 0.0405 0.0649 0.0229 -0.0151 -0.0327 0.0132 -0.0527 -0.1729">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8423">
        <HistogramWeakHypothesis predictionValues="0.0415 0.0112 0.001 -0.02 0.0146 0.0078 0.0249 -0.0044 -0.1597 0.0317 -0.0322 0.0259 -0.0386 0.002 -0.041 0.0488 0.0557">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8452">
        <HistogramWeakHypothesis predictionValues="0.0684 0.0239 -0.0151 -0.0342 -0.0083 -0.0127 -0.0356 -0.0459 0.0698 -0.0464 -0.0005 0.0454 0.0439 0.0488 0.0752 0.0601 0.1392">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8486">
        <HistogramWeakHypothesis predictionValues="0.0229 0.0454 0.0435 -0.0195 0.0127 -0.0508 -0.0098 -0.0376 -0.0107 0.0317 -0.0146 -0.042 0.0381 0.0581 0.0703 0.1509 0.0869">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8433">
        <HistogramWeakHypothesis predictionValues="0.0488 0.0142 -0.0259 -0.0205 -0.0015 -0.0195 0.0313 -0.1021 -0.0103 0.0112 0.0269 -0.0044 0.0596 0.0098 0.0088 0.0273 0.022">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8452">
        <HistogramWeakHypothesis predictionValues="-0.0684 -0.0176 -0.0005 -0.0186 0.0283 0.0396 -0.0073 -0.0581 0.0313 -0.0645 -0.0073 0.0059 0.0039 0.0479 0.0942 0.0469 0.0654">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8638">
        <HistogramWeakHypothesis predictionValues="-0.104 -0.0435 0.0596 0.0034 0.0034 0.0161 0.0044 -0.0029 -0.002 0.0068 -0.0347 0.0088 -0.0225 -0.0234 0.0215 0.1235 0.0869">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8755">
        <HistogramWeakHypothesis predictionValues="0.2295 0.0278 0.021 0.0151 -0.0029 0.0156 -0.0146 -0.0537 -0.0278 0.0122 0.0034 0.0337 0.0132 0.0396 -0.0078 -0.0928 -0.0713">
            <LRDFeature positionX="22" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8516">
        <HistogramWeakHypothesis predictionValues="-0.02 -0.1362 -0.0308 -0.0386 0.0103 0.0479 -0.0166 -0.0059 -0.0015 0.0376 0.0112 0.0073 0.0117 -0.0308 0.0498 -0.0313 0.0264">
            <LRDFeature positionX="8" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8579">
        <HistogramWeakHypothesis predictionValues="-0.0044 0.0688 0.1504 0.019 -0.0513 0.0034 -0.0215 0.0234 0.0278 -0.0068 -0.0186 -0.0234 0.002 0.0229 0.0771 0.0571 0.0654">
            <LRDFeature positionX="2" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8726">
        <HistogramWeakHypothesis predictionValues="0.1499 0.022 -0.0156 -0.0396 0.0127 -0.042 0.002 -0.0508 -0.002 -0.0298 -0.0083 0.0107 -0.0024 -0.0161 0.0347 0.021 0.1011">
            <LRDFeature positionX="2" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8633">
        <HistogramWeakHypothesis predictionValues="0.0122 0.0371 -0.0308 -0.0063 -0.0083 0.0078 0.0669 -0.0337 0.0127 -0.0386 -0.0278 -0.0293 -0.0239 0.0469 0.0522 0.0625 0.0459">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.854">
        <HistogramWeakHypothesis predictionValues="0.0557 0.1138 0.0771 -0.0566 0.0098 -0.0176 -0.0205 -0.043 -0.019 0.0151 0.0303 0.0327 -0.0024 0.0708 0.0596 0.043 0.0767">
            <LRDFeature positionX="10" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.855">
        <HistogramWeakHypothesis predictionValues="0.1416 0.1108 0.0083 -0.0083 -0.0249 0.0103 0.0054 -0.0391 0.0415 -0.0322 0.0244 -0.02 0.0005 0.0034 -0.0181 0.0752 0.1528">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8672">
        <HistogramWeakHypothesis predictionValues="-0.0444 -0.0029 -0.0337 0.0405 0.0386 -0.0454 -0.0088 0.0093 0.0552 0.0298 -0.0112 -0.0718 0.019 -0.0264 0.0562 0.0474 -0.1606">
            <LRDFeature positionX="22" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8687">
        <HistogramWeakHypothesis predictionValues="-0.0811 -0.0591 0.0264 0.0264 -0.0117 0.0142 -0.0088 -0.0073 -0.0562 -0.0122 0.0327 0.0337 0.0459 0.0117 -0.0986 -0.1074 -0.1338">
            <LRDFeature positionX="10" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8584">
        <HistogramWeakHypothesis predictionValues="0.1348 0.0332 0.0029 -0.0483 -0.0146 -0.0024 -0.0078 0.0244 0.0469 0.0239 -0.0171 0.0308 -0.0151 -0.0449 0.0181 0.0747 0.0771">
            <LRDFeature positionX="4" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8574">
        <HistogramWeakHypothesis predictionValues="-0.082 0.041 0.0635 -0.001 -0.0171 -0.0483 0.0029 -0.0127 0.0366 0.042 -0.0176 -0.0259 0.0127 0.042 -0.0024 0.0493 0.0107">
            <LRDFeature positionX="10" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.855">
        <HistogramWeakHypothesis predictionValues="-0.0801 0.0156 0.043 0.0225 0 0.0283 0.0283 -0.041 0.0552 -0.0269 -0.0454 -0.0098 -0.0107 0.0029 -0.0415 -0.0117 0.1475">
            <LRDFeature positionX="4" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8535">
        <HistogramWeakHypothesis predictionValues="0.0659 0.0024 -0.0034 -0.0439 0.0024 0.0073 0.0112 0.0244 -0.0107 0.0332 0.0117 -0.0308 -0.0234 0.019 -0.0635 -0.1011 -0.1509">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8682">
        <HistogramWeakHypothesis predictionValues="-0.1587 -0.0361 -0.0391 0.0186 0.002 -0.001 0.0161 0.0225 -0.0059 0.022 0.0371 0.0078 -0.0396 -0.1006 -0.0693 -0.0815 -0.1924">
            <LRDFeature positionX="10" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8716">
        <HistogramWeakHypothesis predictionValues="0.0454 0.0571 -0.0698 -0.062 0.0171 -0.0015 -0.0176 0.0186 -0.0161 0.0308 -0.0176 0.0591 0.0137 -0.0132 -0.0444 -0.0298 0.0059">
            <LRDFeature positionX="14" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8799">
        <HistogramWeakHypothesis predictionValues="0.0903 0.0024 0.1118 -0.0015 0.0537 0.0039 -0.0005 0.0078 0.0132 -0.0083 0.0063 -0.0229 -0.0513 -0.0596 -0.0137 0.0581 0.2993">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8706">
        <HistogramWeakHypothesis predictionValues="-0.1357 -0.0435 0.0273 -0.0161 0.0107 0.0234 0.0098 0.0488 0.0039 -0.0107 0.0264 0.0474 -0.019 -0.0054 -0.0195 -0.0278 0.0127">
            <LRDFeature positionX="12" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8706">
        <HistogramWeakHypothesis predictionValues="-0.1196 0.0122 -0.0308 -0.0112 0.0557 0.0273 0.0254 -0.0063 -0.0547 -0.0127 0.0049 0.0127 0.019 -0.0425 -0.1382 -0.1064 -0.2847">
            <LRDFeature positionX="12" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8672">
        <HistogramWeakHypothesis predictionValues="-0.0098 0.0474 0.0225 -0.0063 -0.0317 -0.0029 -0.0034 0.0083 0.0327 0.0234 0.0112 0.0029 0.0273 -0.0044 -0.0146 -0.1182 -0.2563">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8843">
        <HistogramWeakHypothesis predictionValues="0.1089 0.0034 -0.0244 -0.0342 0.0083 -0.0127 -0.0093 -0.0112 -0.0054 -0.0132 0.0103 -0.0044 0.0366 0.0234 -0.0645 -0.0088 0.0083">
            <LRDFeature positionX="12" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8872">
        <HistogramWeakHypothesis predictionValues="-0.0894 -0.0195 -0.0249 0.0479 0.0093 -0.0039 0.0493 -0.0132 0.0156 -0.0142 -0.0229 -0.0503 0.0029 0.0151 -0.0239 0.0068 -0.1006">
            <LRDFeature positionX="24" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8774">
        <HistogramWeakHypothesis predictionValues="0.0649 -0.0542 -0.0264 -0.0322 -0.0186 0.0039 0.0391 -0.0537 -0.0225 -0.0156 -0.0264 0.0425 0.0459 0.0356 0.0029 -0.0425 -0.0371">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8882">
        <HistogramWeakHypothesis predictionValues="0.0273 -0.1021 -0.0874 0.0234 0.0498 -0.0249 0.0093 0.0127 -0.0083 0.0015 0.0049 -0.001 0.04 -0.0073 -0.106 -0.1289 -0.1704">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8662">
        <HistogramWeakHypothesis predictionValues="-0.0513 0.0239 0.0405 0.0361 -0.02 -0.0171 -0.0381 -0.0244 0.0322 -0.0908 -0.0317 0.002 -0.0205 -0.0098 0.0288 -0.0005 0.043">
            <LRDFeature positionX="4" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8755">
        <HistogramWeakHypothesis predictionValues="-0.0195 0.041 0.0244 0.0234 -0.0356 -0.0337 -0.0649 -0.0352 -0.0581 0.0186 0.022 0.0171 0.0083 0.0039 0.0581 -0.0088 -0.0313">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8721">
        <HistogramWeakHypothesis predictionValues="0.0044 0.0122 0.0273 -0.0088 -0.0215 -0.0151 -0.0127 0.0098 0.0303 0.0049 0.0322 0.0229 0.0527 0.0132 -0.0444 -0.0635 -0.0396">
            <LRDFeature positionX="6" positionY="22" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8862">
        <HistogramWeakHypothesis predictionValues="0.042 -0.0313 0.0034 0.0068 -0.0112 -0.0254 -0.0293 -0.0166 0.0537 -0.0464 -0.0386 0.0171 -0.0039 0.0303 0.042 0.0225 -0.0137">
            <LRDFeature positionX="24" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8931">
        <HistogramWeakHypothesis predictionValues="-0.0742 0.0166 -0.0063 0.0171 0.0596 -0.0059 -0.0405 0.0293 0 0.0293 -0.0381 0.0039 -0.0249 -0.0146 0.0083 -0.0186 0.1021">
            <LRDFeature positionX="2" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8784">
        <HistogramWeakHypothesis predictionValues="0.0518 0.0376 0.002 -0.0322 -0.0298 -0.0195 -0.0229 -0.021 -0.001 -0.0308 0.0229 -0.0303 0.0195 0.0449 0.0259 0.0439 -0.0503">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8906">
        <HistogramWeakHypothesis predictionValues="-0.1187 0.0024 0.0298 0.0112 -0.0195 0.0083 -0.0005 -0.0151 -0.0576 0.0029 0.0151 0.0181 -0.0005 -0.0063 0.0703 -0.147 -0.2446">
            <LRDFeature positionX="12" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8828">
        <HistogramWeakHypothesis predictionValues="0.0425 -0.0181 -0.0542 -0.002 -0.0264 0.0063 -0.0005 -0.0166 -0.019 -0.0542 0.0322 0.0498 -0.0259 -0.0225 -0.0586 0.0869 0.1313">
            <LRDFeature positionX="4" positionY="24" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8794">
        <HistogramWeakHypothesis predictionValues="-0.0332 0.0435 -0.0488 0.019 0.0483 0.0361 0.0098 0.0044 0.0645 -0.0205 -0.0527 -0.0425 0.0098 -0.0044 0.0405 0.0269 -0.0522">
            <LRDFeature positionX="8" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8882">
        <HistogramWeakHypothesis predictionValues="0.0942 0.0566 0.0005 -0.0029 0.0073 0.0303 -0.0054 -0.0103 -0.0244 -0.0762 -0.0034 0.0464 -0.0171 0.0132 -0.0317 -0.0239 0.1396">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9111">
        <HistogramWeakHypothesis predictionValues="0.0054 0.0781 0.0269 0.0044 0.0488 0.0034 -0.0195 -0.0342 0.0439 -0.0361 0.0288 0.0039 0.0093 0.0093 -0.0464 -0.0938 0.1001">
            <LRDFeature positionX="16" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9014">
        <HistogramWeakHypothesis predictionValues="0.0942 0.0459 -0.0142 -0.0161 0.0176 0.0083 -0.0015 0.0269 0.0405 -0.0015 -0.041 -0.0498 -0.0005 -0.0132 0.0171 0.0698 0.0313">
            <LRDFeature positionX="0" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9038">
        <HistogramWeakHypothesis predictionValues="0.0571 0.0957 0.0269 -0.0313 -0.0405 -0.0151 0.02 0.0278 -0.0088 -0.0083 -0.0386 0.0166 0.0464 -0.0391 0.0186 0.0361 0.0684">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9028">
        <HistogramWeakHypothesis predictionValues="-0.0591 -0.0415 0.0112 0.0083 -0.0093 0.0044 -0.0273 0.041 0.0659 0.0396 -0.0356 -0.061 -0.0054 0.0073 0.0278 0.0674 -0.0625">
            <LRDFeature positionX="0" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9058">
        <HistogramWeakHypothesis predictionValues="-0.0332 0.0703 0.0435 -0.0049 -0.043 -0.0371 -0.0107 -0.0103 0.0366 -0.0234 0.0464 0.0244 0.0171 -0.0059 0.0332 0.0107 -0.0259">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9048">
        <HistogramWeakHypothesis predictionValues="-0.043 -0.0854 -0.022 -0.0454 -0.019 -0.0151 0.0327 -0.0029 0.0767 -0.001 0.0513 -0.0103 -0.0742 -0.0513 0.0127 0.0278 0.0347">
            <LRDFeature positionX="6" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9102">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.1177 -0.0601 0.0166 -0.0264 0.0005 0 0.0259 -0.0396 -0.0005 0.0132 0.0093 0.0151 -0.0063 -0.0459 -0.1938 -0.1992">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9072">
        <HistogramWeakHypothesis predictionValues="-0.144 -0.0952 0.041 0.0054 -0.0029 0.0308 -0.0122 -0.0083 -0.0054 -0.0195 -0.0269 -0.0034 0.0322 0.0527 0.0874 0.0137 -0.0562">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9141">
        <HistogramWeakHypothesis predictionValues="0.1392 0.0132 -0.0093 -0.0356 -0.0278 -0.0146 0.0068 0.0093 0.0083 -0.019 -0.0151 0.0195 0.0059 -0.0269 0.0088 0.0366 0.0991">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9146">
        <HistogramWeakHypothesis predictionValues="0.0552 0.0562 0.0723 0.0767 0.0518 -0.0518 -0.0264 -0.0166 0.0347 -0.0073 -0.0098 -0.0151 0.0156 0.0376 0.0679 0.1582 0.1245">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.915">
        <HistogramWeakHypothesis predictionValues="0.0278 -0.105 -0.0259 0.0034 0.0303 0.021 0.0122 0.02 0.0317 -0.0083 -0.0112 -0.0005 0.0298 0.0029 -0.0239 -0.0894 -0.1416">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9194">
        <HistogramWeakHypothesis predictionValues="0.1992 0.0923 0.0625 0.0073 -0.021 0.002 -0.0098 -0.02 0 -0.02 -0.0034 -0.0122 -0.0054 0.0059 0.0498 -0.001 0.1821">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9058">
        <HistogramWeakHypothesis predictionValues="0.0146 0.043 0.0449 0.0229 -0.0322 -0.0259 -0.0293 -0.0522 -0.0737 -0.0293 0.0244 0.0181 0.0371 -0.0044 -0.0342 0.0059 0.0327">
            <LRDFeature positionX="16" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.916">
        <HistogramWeakHypothesis predictionValues="0.1162 0.0566 0.0049 -0.0044 -0.0469 0.0239 -0.021 0.0215 -0.0166 -0.019 -0.0229 0.001 -0.0161 0.0151 -0.0059 0.0698 0.0337">
            <LRDFeature positionX="14" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.915">
        <HistogramWeakHypothesis predictionValues="-0.0313 -0.0317 -0.0654 0.0225 0.0591 -0.0117 0.0054 -0.0083 0.0029 -0.0308 0.0073 -0.0225 0.022 0.0083 0.0693 0.0825 0.0386">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9087">
        <HistogramWeakHypothesis predictionValues="-0.1382 -0.1548 -0.0298 0.0132 0.0254 0.0098 -0.0068 -0.0176 0.0532 0.0229 0.002 0.0054 -0.0073 -0.019 0.0244 -0.0244 -0.0791">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9277">
        <HistogramWeakHypothesis predictionValues="-0.019 -0.043 -0.0215 -0.0029 0.0151 0.0156 0.021 0.0264 0.0601 -0.0356 -0.0215 0 0.0176 -0.0215 -0.0283 0.0024 0.2402">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9404">
        <HistogramWeakHypothesis predictionValues="-0.1851 -0.0327 -0.0098 0.0527 0.0586 0.0366 -0.0063 -0.0186 -0.0146 -0.0151 -0.0044 -0.0166 -0.0381 0.0249 0.1089 0.1909 0.1421">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9272">
        <HistogramWeakHypothesis predictionValues="0.0493 0.0859 0.0732 0.0142 -0.0254 -0.0317 -0.0186 -0.0508 -0.0127 -0.0347 -0.0117 -0.0342 -0.0044 0.0278 0.0303 -0.0259 0.0112">
            <LRDFeature positionX="16" positionY="2" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9326">
        <HistogramWeakHypothesis predictionValues="-0.1016 -0.0923 0.022 0.0264 0.0356 0.041 -0.0029 0.0054 -0.0596 -0.001 0.0142 0.0107 -0.0225 -0.0264 -0.0127 0.0254 0.0869">
            <LRDFeature positionX="20" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9316">
        <HistogramWeakHypothesis predictionValues="-0.0044 0.0259 0.0259 -0.0059 -0.0229 -0.0225 -0.0566 0.0078 0.0347 -0.0166 -0.0068 0.0171 0.0522 0.0425 -0.0254 -0.0024 0.0737">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9331">
        <HistogramWeakHypothesis predictionValues="0.0044 0.0811 -0.021 -0.001 -0.0254 0.0122 0.0283 0.0122 0.0088 -0.0225 -0.0269 -0.0161 -0.0449 -0.042 0.0542 0.1733 0.1914">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9272">
        <HistogramWeakHypothesis predictionValues="0.1089 0.0586 -0.0518 0.0176 -0.0527 -0.0195 0.0146 0.0107 0.0576 0.0176 -0.02 0.0278 0.0142 0 -0.0776 -0.0815 0.0142">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9297">
        <HistogramWeakHypothesis predictionValues="0.0508 0.0962 0.0693 0.1157 0.0093 -0.0249 0.0073 -0.0415 -0.0137 -0.0068 -0.0259 -0.0112 0.0508 0.0034 0.0645 0.0474 -0.0239">
            <LRDFeature positionX="8" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9351">
        <HistogramWeakHypothesis predictionValues="0.042 0.0571 -0.0083 0.019 -0.0044 -0.0083 0.0044 0.0142 -0.0337 -0.0151 0.002 -0.0649 -0.0122 0.0034 0.0806 0.0596 0.1235">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.939">
        <HistogramWeakHypothesis predictionValues="0.0884 -0.0122 -0.0015 -0.0034 0.0161 -0.0063 0.0024 -0.0361 -0.0254 0.019 -0.0103 -0.0371 -0.022 -0.0308 0.0151 0.1392 0.1968">
            <LRDFeature positionX="6" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9341">
        <HistogramWeakHypothesis predictionValues="-0.0723 -0.0122 -0.0317 0.0308 0.0435 -0.0205 -0.022 0.0308 0.0054 0.0142 -0.0132 -0.0215 0.0435 0.0322 -0.0156 -0.0454 -0.0801">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9355">
        <HistogramWeakHypothesis predictionValues="-0.0825 -0.021 -0.0181 0.021 0.022 0.0078 0.0015 0.021 0.0205 0.0063 -0.0317 0.0322 0.0249 0.0269 -0.0361 -0.0708 -0.125">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9336">
        <HistogramWeakHypothesis predictionValues="0.0454 0.0103 0.0029 -0.0063 0.0005 0.0244 0.0146 -0.0342 -0.0166 0.0015 -0.0547 -0.0225 0.0063 -0.0195 0.0459 0.0415 0.0903">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9404">
        <HistogramWeakHypothesis predictionValues="0.1895 -0.0186 0.0137 -0.0166 -0.0166 0.0234 0.0298 -0.0234 -0.0156 -0.0083 0.0005 -0.0186 -0.0586 -0.0562 0.0371 0.1602 0.0327">
            <LRDFeature positionX="16" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9419">
        <HistogramWeakHypothesis predictionValues="0.0303 -0.0034 -0.104 0.0313 0.042 0.0273 0.0195 -0.0293 -0.0557 0.0142 0.0044 0.0161 -0.0103 -0.0151 -0.0879 -0.0142 -0.1714">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9434">
        <HistogramWeakHypothesis predictionValues="-0.0112 0.022 -0.063 -0.0244 0.0083 -0.0264 0.0117 0.0142 -0.002 0.0337 0.0073 -0.0571 -0.0532 -0.0938 -0.0176 -0.0137 0.0991">
            <LRDFeature positionX="20" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9146">
        <HistogramWeakHypothesis predictionValues="0.0493 -0.0908 -0.0518 -0.0142 0.0527 0.0029 0.0176 -0.0127 -0.0039 0.0098 -0.0054 -0.0034 0.0337 -0.0039 0.0332 0.0049 -0.0845">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9375">
        <HistogramWeakHypothesis predictionValues="0.0195 -0.0195 -0.001 -0.0073 -0.0112 0.0161 -0.0059 0 0.0391 -0.0254 -0.0308 0.0205 0.0566 0.1353 0.0786 -0.0806 -0.0762">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9492">
        <HistogramWeakHypothesis predictionValues="-0.0039 -0.0327 0 0.0186 0.0039 -0.0083 -0.0049 0.0425 0.021 0.0044 -0.0176 0.0029 -0.0327 -0.1538 0.0415 0.0576 -0.0264">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9502">
        <HistogramWeakHypothesis predictionValues="0.0054 -0.0757 0 0.0234 0.0137 -0.0293 -0.002 -0.0186 -0.0083 0.0264 0.0269 0.0078 -0.0103 0.0244 -0.0796 -0.0005 0.0449">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9575">
        <HistogramWeakHypothesis predictionValues="-0.0356 0.0259 0.0732 0.085 0.0386 -0.0063 -0.019 -0.0078 -0.0464 -0.0112 -0.0088 -0.0049 0.0308 0.0229 0.0176 -0.0415 -0.1602">
            <LRDFeature positionX="6" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9648">
        <HistogramWeakHypothesis predictionValues="0.0625 -0.0513 -0.0645 -0.0483 -0.0112 -0.0093 0.0142 0.0254 -0.0195 0.002 -0.0098 -0.0537 -0.041 0.0122 0.0415 0.0737 0.1836">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9658">
        <HistogramWeakHypothesis predictionValues="-0.1421 0.0845 0.0664 0.022 -0.0029 -0.0288 0.002 -0.0063 0.125 0.0039 -0.0073 -0.0083 -0.0288 -0.0288 0.0161 -0.0244 0.0693">
            <LRDFeature positionX="6" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.959">
        <HistogramWeakHypothesis predictionValues="-0.1553 -0.1011 -0.0068 0.0029 -0.0171 -0.0049 -0.0488 0.0352 -0.019 0.021 0.0073 0.0029 -0.0103 0.0068 0.0264 -0.0693 0.0049">
            <LRDFeature positionX="22" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.957">
        <HistogramWeakHypothesis predictionValues="-0.0137 -0.0391 -0.0498 0.0107 0.0098 0.0537 -0.0029 0.0049 0.1523 0.0151 0.0186 -0.0059 -0.021 -0.0244 -0.0029 -0.0962 -0.0088">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9443">
        <HistogramWeakHypothesis predictionValues="0.0249 0.0376 -0.0747 -0.0093 -0.0063 0.0454 0.0015 0.0742 -0.0127 -0.0151 -0.0146 -0.0142 -0.0005 -0.0005 0.0054 -0.0615 -0.0244">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9536">
        <HistogramWeakHypothesis predictionValues="-0.0137 -0.0391 -0.0107 0 0.0288 0.02 0.0068 -0.002 -0.0166 0.0732 0.0322 0.0078 0.0347 0.0186 0.0122 -0.0444 -0.0352">
            <LRDFeature positionX="20" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9438">
        <HistogramWeakHypothesis predictionValues="-0.1436 -0.1094 -0.0645 -0.0508 -0.0176 0.0146 -0.0103 0.0005 0.002 -0.001 -0.019 0.0166 0.022 0.0537 -0.0649 -0.0815 0.0073">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9502">
        <HistogramWeakHypothesis predictionValues="-0.0166 0.0015 -0.061 0.0283 0.0137 0.0215 0.0132 -0.001 0.0083 0.0088 0.0371 0.0073 0.0151 -0.0762 -0.0303 0.0142 -0.0068">
            <LRDFeature positionX="10" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.958">
        <HistogramWeakHypothesis predictionValues="-0.2354 -0.1079 -0.0361 -0.0576 -0.0103 -0.0576 -0.0078 0.0352 0.0259 0.0059 0.0127 0.0059 0.0259 0.0054 0.0005 0.0088 -0.04">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9619">
        <HistogramWeakHypothesis predictionValues="0.0308 -0.0928 -0.0483 0.0454 -0.0034 -0.0405 0.001 0.0244 -0.0029 0.0166 -0.0083 0.0034 -0.0103 -0.0181 -0.0542 0.0112 0.0977">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9595">
        <HistogramWeakHypothesis predictionValues="-0.0415 -0.0522 -0.02 -0.0342 0.0146 -0.0088 0.0327 -0.0234 -0.0293 -0.0498 0.0293 0.0142 -0.0366 0.0005 -0.0459 0.0005 0.0669">
            <LRDFeature positionX="18" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9653">
        <HistogramWeakHypothesis predictionValues="0.0503 0.0229 -0.0532 -0.0005 0.0391 -0.0063 -0.0034 -0.0625 0.0088 -0.0273 -0.0269 0.0146 0.0161 0.0151 -0.0288 -0.0044 0.0859">
            <LRDFeature positionX="22" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9458">
        <HistogramWeakHypothesis predictionValues="0.0088 -0.0469 -0.0435 0.0103 0.0527 0.0352 0.0288 0.0161 0.0571 0.0137 0.0098 -0.0142 0.0098 -0.0229 -0.0229 0.0107 0.0283">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9551">
        <HistogramWeakHypothesis predictionValues="0.0005 -0.0391 0.0161 -0.0176 0.0186 0.0352 0.0317 0.0166 0.0923 -0.0186 0.0166 0.0005 -0.0513 -0.0098 -0.0127 -0.0957 -0.1357">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.959">
        <HistogramWeakHypothesis predictionValues="-0.104 -0.105 -0.064 -0.061 -0.0039 0 0.0024 0.0229 0.0254 -0.0073 0.0488 0.0137 -0.0498 0.0059 -0.0464 -0.0625 -0.1235">
            <LRDFeature positionX="16" positionY="22" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9575">
        <HistogramWeakHypothesis predictionValues="-0.0254 0.0503 0.1123 0.1514 0.0537 0.1016 0.0444 -0.0063 0.085 0.0259 -0.0337 -0.0215 -0.0054 -0.0088 0.0371 0.0239 -0.0122">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9575">
        <HistogramWeakHypothesis predictionValues="-0.0547 0.0757 0.0225 0.0347 0.0288 -0.0225 -0.0303 0.0024 -0.0444 0.0112 0.0151 0.0015 -0.0327 0.0112 0.0264 0.041 -0.1328">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9707">
        <HistogramWeakHypothesis predictionValues="0.1128 -0.0103 -0.0249 0.0117 -0.0044 -0.0073 0.001 -0.0239 0.042 -0.0151 0.0073 0.0005 -0.0103 0.0322 -0.0132 -0.0503 -0.0229">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9849">
        <HistogramWeakHypothesis predictionValues="0.0347 0.0132 0.0317 -0.0151 -0.0078 -0.0103 0.0205 0.019 -0.0308 -0.0098 0.0142 -0.0132 0.0151 0.0093 -0.1104 -0.2285 0.0269">
            <LRDFeature positionX="8" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9805">
        <HistogramWeakHypothesis predictionValues="-0.1475 -0.1475 0.0078 0.0181 0.0361 0.0181 -0.0215 -0.0132 -0.0396 0.0117 0.0093 -0.0034 0.0361 -0.0015 -0.0342 -0.0278 -0.1636">
            <LRDFeature positionX="4" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.98">
        <HistogramWeakHypothesis predictionValues="0.1025 0.1104 0.1045 -0.0049 -0.0347 -0.0225 -0.0278 -0.0244 0.0229 -0.0015 -0.0132 -0.0161 -0.0068 0.0142 0.0581 0.043 0.085">
            <LRDFeature positionX="18" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.98">
        <HistogramWeakHypothesis predictionValues="-0.0195 -0.0356 -0.021 -0.0713 0.0337 0.0112 0.0078 -0.0166 0.0732 -0.0186 -0.0229 -0.0005 0.0376 -0.0122 0.0259 -0.0796 0">
            <LRDFeature positionX="6" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9839">
        <HistogramWeakHypothesis predictionValues="0.126 -0.0308 -0.0127 -0.0122 0.0161 0.0083 -0.0229 -0.0029 -0.0342 -0.0342 -0.0098 0.0498 0.0625 -0.0029 0.0205 0.0244 0.0708">
            <LRDFeature positionX="8" positionY="8" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9751">
        <HistogramWeakHypothesis predictionValues="0.0273 0.0498 0.0864 0.0298 0.0288 0.0298 0.0273 0.0342 -0.0063 -0.0293 -0.0542 -0.0527 -0.02 0.0078 -0.0093 0.0347 0.0112">
            <LRDFeature positionX="8" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9863">
        <HistogramWeakHypothesis predictionValues="0.0703 0.1221 -0.0483 -0.0029 -0.0269 -0.001 -0.0034 0.0029 -0.0532 -0.0073 0.0029 -0.0259 0.0747 0.0166 0.0015 -0.0171 -0.0479">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9888">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.2603 -0.1094 0.0117 0.0112 0.022 0.0151 0.0029 -0.0103 0.0049 0 -0.02 -0.0234 -0.0137 -0.0713 -0.064 -0.1221">
            <LRDFeature positionX="4" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9849">
        <HistogramWeakHypothesis predictionValues="-0.0166 0.0806 0.0269 0.0244 -0.0283 -0.0166 0.002 0.0435 -0.0391 -0.0039 -0.0303 -0.0298 -0.0034 0.0347 0.083 0.0898 0.0234">
            <LRDFeature positionX="6" positionY="24" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.98">
        <HistogramWeakHypothesis predictionValues="-0.0063 0.0776 -0.0913 -0.0259 -0.0469 -0.0176 0.0122 0.0381 -0.0327 0.0054 0.021 -0.0156 -0.0127 0.0161 0.0493 -0.063 0.022">
            <LRDFeature positionX="24" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9844">
        <HistogramWeakHypothesis predictionValues="0.106 0.0952 -0.021 0.0205 -0.0127 -0.0527 -0.0103 0.0132 -0.0044 0.0254 -0.0098 -0.0215 -0.0415 0.0132 -0.0015 -0.0142 0.1025">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9829">
        <HistogramWeakHypothesis predictionValues="-0.0093 0.0396 -0.0103 -0.0244 -0.043 0.0005 0.0078 -0.0151 0.0063 0.0293 -0.0103 -0.0313 -0.0205 -0.0166 0.0454 0.0576 0.0396">
            <LRDFeature positionX="10" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.98">
        <HistogramWeakHypothesis predictionValues="0.1187 0.0337 0.0098 0.0161 -0.0361 -0.001 -0.0283 -0.0288 -0.0347 0.0083 -0.0181 -0.0083 0.0039 -0.0493 0.0352 0.0625 0.0708">
            <LRDFeature positionX="12" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9839">
        <HistogramWeakHypothesis predictionValues="0.0254 0.1011 0.1816 0.0371 -0.0059 0.0259 -0.0098 -0.0166 0.0732 -0.0313 -0.0049 0.0547 0.0298 0.0977 0.082 0.0586 0.0083">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.979">
        <HistogramWeakHypothesis predictionValues="0.0522 0.0068 0.0239 -0.0479 0.02 0.002 0.0068 -0.0298 -0.0391 -0.0098 0.0225 0.0137 -0.0479 0.0107 0.0376 0.0835 0.146">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9829">
        <HistogramWeakHypothesis predictionValues="0.0527 -0.0171 -0.0464 -0.0757 -0.0259 0.0283 0.0005 0.0166 -0.0024 0.0181 -0.0112 0.0083 -0.0156 -0.002 -0.0283 0.0107 0.1914">
            <LRDFeature positionX="22" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9883">
        <HistogramWeakHypothesis predictionValues="-0.0825 -0.0801 -0.0313 0.0449 0.0562 0.0264 0.0439 -0.001 0.0215 -0.0225 -0.0342 -0.0107 -0.0034 -0.0098 -0.0005 0.041 0.0645">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9985">
        <HistogramWeakHypothesis predictionValues="-0.0654 -0.1963 0.0015 -0.0781 -0.0952 -0.0498 -0.0107 0.0215 -0.041 -0.0073 0.0103 0.0103 0.0283 0.0117 -0.0249 -0.084 -0.0356">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9966">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.0122 -0.0425 -0.0122 -0.0376 -0.0386 0.0264 0.0283 -0.0205 -0.0054 0.0186 0.0044 0.0288 0.0332 -0.0801 -0.0967 -0.1763">
            <LRDFeature positionX="16" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9951">
        <HistogramWeakHypothesis predictionValues="-0.0195 -0.1143 -0.0269 -0.0127 0.0269 0.0283 0.0132 0.0015 -0.0601 -0.0127 -0.0244 0.0054 0.0459 0.0518 0.0605 0.0303 -0.0352">
            <LRDFeature positionX="10" positionY="16" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.998">
        <HistogramWeakHypothesis predictionValues="0.0811 0.0107 -0.0479 -0.0278 0.0044 0.0283 0.0156 -0.0054 0.0737 -0.0386 -0.0229 -0.0186 0.0347 0.0063 0.0132 0.0347 0.1646">
            <LRDFeature positionX="18" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9888">
        <HistogramWeakHypothesis predictionValues="-0.0132 -0.0508 -0.0479 -0.019 0.0054 0.02 0.0029 0.0264 -0.0596 -0.0161 -0.0176 0.0132 0.0352 0.0103 -0.0132 -0.0122 -0.2275">
            <LRDFeature positionX="14" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9873">
        <HistogramWeakHypothesis predictionValues="0.0435 0.0732 0.0244 0.0029 -0.0239 -0.0293 -0.0352 -0.041 -0.0537 -0.0381 -0.0161 0.021 -0.0063 0.0063 0.0269 0.0029 -0.043">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9834">
        <HistogramWeakHypothesis predictionValues="-0.0518 0.0415 0.1025 -0.0015 -0.0547 0.0029 0.0024 0.0415 -0.0264 0.0186 0.0103 -0.0151 0.0005 0.022 -0.0044 -0.0503 -0.0566">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9956">
        <HistogramWeakHypothesis predictionValues="-0.0381 -0.1245 0.001 -0.0444 -0.001 -0.0005 0.0093 -0.0195 -0.0425 0.0049 -0.0049 0.0386 0.0107 0.0522 -0.0229 -0.103 -0.0791">
            <LRDFeature positionX="22" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="6.0117">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.0737 -0.0088 -0.0278 -0.0024 0.002 0.0005 0.0283 0.0605 0.0542 -0.0024 0.0039 0.0205 0.0142 -0.0068 -0.0244 0.0103">
            <LRDFeature positionX="6" positionY="20" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="6.0029">
        <HistogramWeakHypothesis predictionValues="-0.0352 -0.001 -0.0156 -0.0117 -0.0059 0.0059 0.0161 0.0269 0.0195 0.0073 0.0376 0.0127 0.022 -0.0098 -0.061 -0.1631 -0.2344">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="6.001">
        <HistogramWeakHypothesis predictionValues="0.0278 -0.0088 0 -0.0684 0.0132 0.002 -0.0122 0.0273 0.0435 0.0073 -0.0024 -0.0034 0.0039 0.0347 0.0039 0.0059 -0.0918">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
