<WaldBoostClassifier classifierName="rankface faces" sizeX="24" sizeY="24" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="8" threshold="8.5" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-1.0356">
        <HistogramWeakHypothesis predictionValues="1.4141 1.1157 0.7842 0.4556 0.0854 -0.0708 -0.1685 -0.2134 -1.3477 -0.5049 -0.7578 -0.9082 -1.0356 -1.0747 -1.1069 -1.0806 -1.0557">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.1362">
        <HistogramWeakHypothesis predictionValues="1.2139 0.9805 0.7017 0.5039 0.2651 -0.0371 -0.0293 -0.228 -1.1445 -0.4932 -0.6436 -0.8638 -0.8618 -0.9272 -0.9536 -0.8135 -0.79">
            <LRDFeature positionX="12" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-1.0132">
        <HistogramWeakHypothesis predictionValues="-1.2495 -1.2817 -1.1299 -0.937 -0.6631 -0.4639 -0.2183 0.0303 -0.583 0.3218 0.3457 0.3247 0.376 0.3252 0.3247 0.3594 0.6436">
            <LRDFeature positionX="0" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.9966">
        <HistogramWeakHypothesis predictionValues="-0.7241 -0.6621 -0.647 -0.5845 -0.4585 -0.3848 -0.2759 -0.0708 -0.8838 -0.0547 -0.0107 -0.0205 0.1641 0.3306 0.5366 0.644 0.7026">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.9233">
        <HistogramWeakHypothesis predictionValues="0.1177 0.5103 0.5757 0.2671 0.0298 -0.0806 -0.2354 -0.269 -0.8701 -0.2773 -0.2388 -0.1387 -0.0649 0.0542 0.1777 0.0195 -0.2793">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.853">
        <HistogramWeakHypothesis predictionValues="-0.4463 -0.5933 -0.6963 -0.6318 -0.5215 -0.4736 -0.2207 0.0171 -0.3408 0.438 0.1216 -0.1416 -0.1509 -0.2456 -0.3682 -0.3301 -0.4517">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.7671">
        <HistogramWeakHypothesis predictionValues="-0.5894 -0.8228 -0.7261 -0.3306 -0.1475 -0.0254 0.2349 0.356 -0.4526 0.0029 -0.1147 -0.3398 -0.5176 -0.5996 -0.6426 -0.6553 -0.3105">
            <LRDFeature positionX="9" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6753">
        <HistogramWeakHypothesis predictionValues="-0.4209 -0.2778 -0.2173 -0.1694 -0.0747 0.001 0.1348 0.3237 -0.5229 0.1626 -0.0132 -0.2881 -0.3857 -0.5112 -0.5332 -0.4507 -0.4229">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6362">
        <HistogramWeakHypothesis predictionValues="-0.418 -0.4341 -0.5562 -0.5269 -0.4683 -0.4058 -0.2109 -0.0117 -0.3003 0.3496 0.1025 -0.104 -0.1157 -0.2261 -0.2983 -0.2773 -0.4067">
            <LRDFeature positionX="0" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.6489">
        <HistogramWeakHypothesis predictionValues="-0.022 0.2617 0.3115 0.228 0.082 -0.0205 -0.1558 -0.1646 -0.6479 -0.2759 -0.311 -0.3184 -0.3306 -0.3301 -0.312 -0.3149 -0.3882">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5562">
        <HistogramWeakHypothesis predictionValues="-0.5269 -0.6172 -0.605 -0.4609 -0.2588 -0.1196 0.0562 0.1704 -0.2568 0.2412 0.0464 -0.1934 -0.3726 -0.5186 -0.6611 -0.7134 -0.6582">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.5044">
        <HistogramWeakHypothesis predictionValues="-0.4673 -0.4326 -0.5083 -0.4014 -0.2876 -0.1807 0.0161 0.3003 -0.0635 0.1587 -0.0513 -0.3467 -0.4473 -0.5742 -0.5884 -0.5566 -0.4517">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4546">
        <HistogramWeakHypothesis predictionValues="-0.4561 -0.4302 -0.5732 -0.5127 -0.4097 -0.3232 -0.0669 0.1646 -0.0078 0.2539 0.0498 -0.1953 -0.3247 -0.4883 -0.6079 -0.6235 -0.6021">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4155">
        <HistogramWeakHypothesis predictionValues="-0.2383 -0.3862 -0.3037 -0.0991 -0.0649 0.0132 0.2466 0.2002 -0.4233 -0.1431 -0.2183 -0.3433 -0.4316 -0.4575 -0.4575 -0.4995 -0.3384">
            <LRDFeature positionX="12" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3501">
        <HistogramWeakHypothesis predictionValues="0.1406 0.1182 0.0791 -0.0205 -0.0449 -0.1021 -0.2627 -0.1807 -0.5596 -0.1572 -0.208 -0.0005 0.123 0.2686 0.3452 0.5264 0.5977">
            <LRDFeature positionX="8" positionY="11" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3159">
        <HistogramWeakHypothesis predictionValues="-0.5752 -0.562 -0.4854 -0.2959 -0.1963 -0.0513 0.0957 0.2368 -0.2148 0.1011 -0.0313 -0.208 -0.3892 -0.5581 -0.6782 -0.7373 -0.4971">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2598">
        <HistogramWeakHypothesis predictionValues="0.144 -0.0752 -0.0918 -0.1279 -0.1216 -0.1548 -0.1226 -0.1201 -0.1167 -0.1069 -0.1348 -0.1084 -0.0757 -0.0522 0.0366 0.2109 0.5137">
            <LRDFeature positionX="19" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2354">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.0723 0.0039 0.1504 0.1675 0.1152 0.1133 0.104 -0.249 0.064 0.0273 -0.144 -0.2124 -0.4072 -0.5684 -0.7202 -0.7056">
            <LRDFeature positionX="5" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1885">
        <HistogramWeakHypothesis predictionValues="0.5752 0.4224 0.2402 0.1138 0.0376 -0.0308 -0.1455 -0.1392 -0.4824 -0.1714 -0.2109 -0.0728 -0.0015 0.0327 0.0269 0.0659 -0.1416">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1846">
        <HistogramWeakHypothesis predictionValues="-0.5361 -0.7476 -0.5942 -0.2974 -0.1279 -0.0371 0.1509 0.2153 -0.2354 0.0278 -0.0195 -0.1719 -0.2813 -0.374 -0.3789 -0.4307 -0.2607">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1514">
        <HistogramWeakHypothesis predictionValues="-0.3848 -0.4438 -0.4819 -0.314 -0.0894 0.0308 0.1753 0.2666 -0.2363 -0.0142 -0.0698 -0.1611 -0.2051 -0.3218 -0.4517 -0.5649 -0.5361">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1226">
        <HistogramWeakHypothesis predictionValues="-0.418 -0.5884 -0.5767 -0.3257 -0.2007 -0.0718 0.0654 0.1914 -0.27 0.1943 0.1377 -0.0034 -0.0581 -0.1831 -0.4614 -0.4756 -0.3589">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0659">
        <HistogramWeakHypothesis predictionValues="-0.5073 -0.8027 -0.6685 -0.4902 -0.2813 -0.1006 0.0811 0.1289 -0.1201 0.1401 0.0195 -0.1382 -0.2563 -0.4312 -0.5601 -0.5483 -0.4253">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0527">
        <HistogramWeakHypothesis predictionValues="-0.4282 -0.4131 -0.4521 -0.3589 -0.2388 -0.209 -0.0415 0.1855 0.1108 0.1304 -0.0493 -0.2837 -0.3237 -0.4429 -0.5103 -0.3745 -0.3306">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.0298">
        <HistogramWeakHypothesis predictionValues="-0.4253 -0.5156 -0.3838 -0.3311 -0.2969 -0.1714 -0.1064 -0.0034 -0.2695 0.0552 -0.0078 0.0723 0.0996 0.1895 0.2837 0.3418 0.3789">
            <LRDFeature positionX="6" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0127">
        <HistogramWeakHypothesis predictionValues="0.5273 0.3862 0.2026 0.147 0.0718 -0.0205 -0.1685 -0.0986 -0.4556 -0.1333 -0.2021 -0.0889 -0.0488 -0.0293 0.041 0.1274 0.1738">
            <LRDFeature positionX="3" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0298">
        <HistogramWeakHypothesis predictionValues="-0.3848 -0.5151 -0.4067 -0.3296 -0.1753 -0.0664 0.1187 0.1772 -0.1987 0.0244 -0.1411 -0.2168 -0.3511 -0.4189 -0.4219 -0.3965 -0.2324">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0645">
        <HistogramWeakHypothesis predictionValues="-0.3799 -0.5405 -0.4922 -0.3262 -0.1382 -0.0474 0.0649 0.1079 -0.189 0.1621 0.145 0.0127 -0.0835 -0.2661 -0.5166 -0.5957 -0.4521">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0996">
        <HistogramWeakHypothesis predictionValues="0.457 0.2515 0.1108 -0.0229 -0.0557 -0.166 -0.1494 -0.2261 -0.3413 -0.0869 -0.042 0 0.0249 0.0659 0.0566 0.0913 0.2759">
            <LRDFeature positionX="14" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1152">
        <HistogramWeakHypothesis predictionValues="0.5117 0.27 0.1309 0.0146 -0.0728 -0.1523 -0.1821 -0.1123 -0.3101 -0.0674 -0.0859 -0.002 0.0181 0.0698 0.1772 0.2236 0.5425">
            <LRDFeature positionX="3" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1323">
        <HistogramWeakHypothesis predictionValues="-0.4316 -0.6113 -0.5088 -0.2925 -0.1611 -0.0537 0.0591 0.1313 -0.2573 0.1841 0.1123 0.0229 -0.0293 -0.1558 -0.3564 -0.5142 -0.3828">
            <LRDFeature positionX="11" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1641">
        <HistogramWeakHypothesis predictionValues="-0.2754 -0.5122 -0.5132 -0.3911 -0.3003 -0.2373 -0.104 0.04 -0.0107 0.1899 0.1436 -0.0464 -0.0967 -0.2324 -0.4204 -0.5459 -0.2773">
            <LRDFeature positionX="17" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1621">
        <HistogramWeakHypothesis predictionValues="-0.0596 0.1885 0.2476 0.2739 0.2183 0.1309 0.001 -0.1494 -0.4663 -0.1489 0.001 0.1343 0.2031 0.252 0.1934 0.1748 0.1401">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.1709">
        <HistogramWeakHypothesis predictionValues="-0.3887 -0.2061 -0.085 0.0283 0.0825 0.0479 0.0918 0.1528 -0.1514 0.1885 0.0391 -0.1758 -0.3008 -0.3647 -0.4023 -0.5444 -0.5513">
            <LRDFeature positionX="14" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2334">
        <HistogramWeakHypothesis predictionValues="0.1123 -0.0366 -0.0757 -0.0923 -0.0542 -0.1187 -0.0879 -0.1172 0.0278 -0.1372 -0.124 -0.1411 -0.0684 -0.0552 -0.0044 0.1299 0.4336">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2378">
        <HistogramWeakHypothesis predictionValues="-0.2905 -0.3794 -0.4741 -0.3267 -0.229 -0.144 -0.0122 0.0361 -0.1343 0.2197 0.1509 -0.0029 -0.1167 -0.2817 -0.5317 -0.6626 -0.3286">
            <LRDFeature positionX="4" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2446">
        <HistogramWeakHypothesis predictionValues="-0.3232 -0.2896 -0.1489 -0.0596 0.061 0.1089 0.1465 0.1938 -0.0527 0.1821 0.0752 -0.0386 -0.1001 -0.2671 -0.355 -0.4761 -0.4663">
            <LRDFeature positionX="1" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.269">
        <HistogramWeakHypothesis predictionValues="-0.1719 -0.1333 -0.0396 -0.0195 0.064 0.0713 0.1406 0.2046 -0.0269 0.1924 0.0835 -0.0083 -0.165 -0.3325 -0.4272 -0.6069 -0.5415">
            <LRDFeature positionX="7" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3037">
        <HistogramWeakHypothesis predictionValues="-0.562 -0.4985 -0.4639 -0.2759 -0.1421 -0.0688 0.0557 0.1069 -0.2393 0.1348 0.0947 0.0112 -0.0752 -0.2314 -0.394 -0.4824 -0.5127">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3213">
        <HistogramWeakHypothesis predictionValues="-0.479 -0.3994 -0.4761 -0.3711 -0.2676 -0.1851 0.0317 0.166 0.0327 0.0801 -0.0195 -0.1313 -0.249 -0.3789 -0.3872 -0.4429 -0.2964">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3667">
        <HistogramWeakHypothesis predictionValues="-0.2017 -0.5762 -0.5313 -0.3789 -0.2485 -0.1323 0.0298 0.0913 -0.1367 0.1191 0.1152 -0.0034 -0.1196 -0.2891 -0.4243 -0.4106 -0.2974">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3867">
        <HistogramWeakHypothesis predictionValues="-0.4312 -0.3696 -0.4575 -0.3301 -0.2754 -0.186 0.021 0.1377 0.0767 0.0771 0.0098 -0.1265 -0.2651 -0.3164 -0.3379 -0.4048 -0.2666">
            <LRDFeature positionX="18" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.397">
        <HistogramWeakHypothesis predictionValues="-0.1616 -0.1245 -0.0576 0.0146 0.062 0.0815 0.144 0.1792 -0.0522 0.1826 0.0581 -0.0273 -0.1533 -0.2905 -0.3804 -0.5444 -0.457">
            <LRDFeature positionX="5" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.415">
        <HistogramWeakHypothesis predictionValues="-0.2744 -0.4116 -0.436 -0.3047 -0.2676 -0.0996 0.1333 0.1201 -0.1494 0.0947 0.0581 -0.0142 -0.1245 -0.2432 -0.3662 -0.2808 -0.0854">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4609">
        <HistogramWeakHypothesis predictionValues="-0.4922 -0.5483 -0.4595 -0.3892 -0.2681 -0.0854 0.0552 0.1025 0.0146 0.0806 0.0239 -0.082 -0.2441 -0.4385 -0.6201 -0.6001 -0.4629">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4731">
        <HistogramWeakHypothesis predictionValues="-0.3579 -0.3901 -0.4053 -0.3472 -0.2847 -0.2202 -0.0928 0.0435 0.0264 0.1489 0.0806 -0.0972 -0.166 -0.2822 -0.4141 -0.3789 -0.3281">
            <LRDFeature positionX="2" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4932">
        <HistogramWeakHypothesis predictionValues="-0.5117 -0.4468 -0.3999 -0.3027 -0.1069 -0.0107 0.083 0.1177 -0.1689 0.1152 0.0615 -0.0859 -0.1265 -0.2495 -0.3784 -0.3853 -0.4302">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4858">
        <HistogramWeakHypothesis predictionValues="-0.3979 -0.3457 -0.2964 -0.25 -0.1826 -0.0996 -0.0391 0.019 -0.1616 0.043 0.0435 0.1113 0.1177 0.1118 0.1304 0.0752 -0.0342">
            <LRDFeature positionX="5" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5273">
        <HistogramWeakHypothesis predictionValues="-0.3228 -0.3145 -0.2593 -0.207 -0.1875 -0.1216 -0.0059 0.1304 0.1436 0.2051 0.1128 0.0444 0.0186 -0.0894 -0.1343 -0.1904 -0.188">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5444">
        <HistogramWeakHypothesis predictionValues="-0.1128 -0.0366 -0.0991 -0.0903 -0.0176 -0.0005 0.0146 0.1753 -0.2051 0.2354 0.0474 0.0083 -0.1128 -0.1748 -0.3335 -0.2471 -0.2725">
            <LRDFeature positionX="9" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5581">
        <HistogramWeakHypothesis predictionValues="0.2813 0.2451 0.1646 0.1396 0.0015 -0.0859 -0.0967 -0.1641 -0.1294 -0.1763 -0.1309 -0.1533 -0.0762 -0.0601 -0.0825 -0.0103 -0.0703">
            <LRDFeature positionX="17" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5601">
        <HistogramWeakHypothesis predictionValues="-0.2881 -0.4805 -0.4146 -0.1826 -0.0938 -0.022 0.0967 0.1733 -0.147 0.1323 0.0684 -0.0493 -0.1812 -0.2788 -0.4473 -0.4429 -0.2222">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5781">
        <HistogramWeakHypothesis predictionValues="-0.46 -0.4521 -0.3096 -0.2002 -0.0972 -0.041 0.0557 0.084 0.1553 0.1646 0.1226 0.043 0.1304 0.0527 -0.0654 -0.0918 -0.3027">
            <LRDFeature positionX="2" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5952">
        <HistogramWeakHypothesis predictionValues="-0.2944 -0.1284 -0.0342 0.0044 0.0557 0.0562 0.0747 0.2046 -0.1343 0.1182 0.0371 -0.1104 -0.1563 -0.2603 -0.3838 -0.5371 -0.4902">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6216">
        <HistogramWeakHypothesis predictionValues="-0.2188 -0.2158 -0.3511 -0.3374 -0.2993 -0.2671 -0.1392 -0.0107 -0.0483 0.125 0.1128 0.02 -0.0664 -0.189 -0.3945 -0.3564 -0.2456">
            <LRDFeature positionX="15" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6636">
        <HistogramWeakHypothesis predictionValues="-0.3037 -0.3438 -0.4966 -0.4707 -0.313 -0.2227 -0.0845 0.0103 -0.0039 0.1055 0.0806 0.0024 -0.0337 -0.1348 -0.2412 -0.3184 -0.4346">
            <LRDFeature positionX="4" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6807">
        <HistogramWeakHypothesis predictionValues="-0.2031 -0.2603 -0.1753 -0.1421 -0.125 -0.126 -0.0298 0.146 0.0825 0.2363 0.1035 -0.0273 -0.0127 -0.0513 -0.1172 -0.2119 -0.2515">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6807">
        <HistogramWeakHypothesis predictionValues="-0.3101 -0.0859 -0.0088 0.0649 0.0522 0.125 0.1611 0.1577 -0.0513 0.0659 -0.0137 -0.0547 -0.1201 -0.2012 -0.2832 -0.3472 -0.4756">
            <LRDFeature positionX="5" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.6987">
        <HistogramWeakHypothesis predictionValues="-0.5132 -0.417 -0.3774 -0.2339 -0.0962 -0.0063 0.1279 0.1733 -0.1167 0.0112 -0.0215 -0.1016 -0.1523 -0.1787 -0.2534 -0.2915 -0.1724">
            <LRDFeature positionX="15" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7168">
        <HistogramWeakHypothesis predictionValues="-0.3555 -0.2866 -0.2207 -0.1514 -0.0986 -0.1304 0.001 0.1113 0.0337 0.2188 0.1567 -0.0156 0.0122 -0.0483 -0.126 -0.2026 -0.3076">
            <LRDFeature positionX="14" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7319">
        <HistogramWeakHypothesis predictionValues="-0.3062 -0.5366 -0.3994 -0.2178 -0.1299 -0.0356 0.0518 0.1396 -0.123 0.1089 0.0991 -0.0171 -0.1108 -0.2129 -0.3335 -0.3716 -0.1973">
            <LRDFeature positionX="11" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7437">
        <HistogramWeakHypothesis predictionValues="-0.2168 -0.2964 -0.2637 -0.1782 -0.1167 -0.0439 0.0649 0.1362 0.0259 0.0396 -0.0493 -0.2061 -0.2612 -0.3706 -0.4272 -0.4038 -0.3945">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7759">
        <HistogramWeakHypothesis predictionValues="-0.0854 -0.0522 -0.0938 -0.1016 -0.0684 -0.0293 -0.0029 0.1694 -0.1143 0.2017 0.0713 0.0352 -0.0898 -0.1846 -0.2563 -0.2358 -0.3218">
            <LRDFeature positionX="3" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7822">
        <HistogramWeakHypothesis predictionValues="-0.2246 -0.4263 -0.2773 -0.1978 -0.1782 -0.0166 0.1563 0.0923 -0.2446 -0.0552 -0.0527 -0.082 -0.0786 -0.1211 -0.1851 -0.2041 -0.1724">
            <LRDFeature positionX="7" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8042">
        <HistogramWeakHypothesis predictionValues="-0.3052 -0.3511 -0.2993 -0.1621 -0.0757 -0.0127 0.0908 0.1289 -0.2104 0.1055 0.0596 -0.0332 -0.1055 -0.1396 -0.4482 -0.4731 -0.3555">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8281">
        <HistogramWeakHypothesis predictionValues="-0.2739 -0.3652 -0.3853 -0.2363 -0.1416 -0.1211 -0.042 0.0342 -0.1636 0.1118 0.1118 -0.0054 -0.0923 -0.2056 -0.3516 -0.2852 -0.3101">
            <LRDFeature positionX="11" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8428">
        <HistogramWeakHypothesis predictionValues="-0.501 -0.3906 -0.1567 -0.0894 -0.0352 0.0596 0.103 0.1689 -0.064 0.1362 0.0718 -0.0342 -0.1143 -0.1133 -0.166 -0.2754 -0.251">
            <LRDFeature positionX="7" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.854">
        <HistogramWeakHypothesis predictionValues="-0.3491 -0.2603 -0.2314 -0.1479 -0.1064 -0.0283 0.0522 0.1338 -0.1626 0.0742 0.0508 -0.041 -0.1577 -0.3037 -0.3799 -0.4087 -0.2944">
            <LRDFeature positionX="5" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8628">
        <HistogramWeakHypothesis predictionValues="-0.1353 -0.1274 -0.2407 -0.1641 -0.123 -0.1499 -0.082 0.1079 -0.1128 0.207 0.1079 0.1187 0.0459 -0.0962 -0.1665 -0.0854 -0.123">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8872">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.1221 0.1182 0.0645 0.0991 0.0356 -0.0415 -0.0815 -0.2275 -0.0181 -0.0552 -0.0884 0.0327 0.1113 0.1646 0.3818 0.5532">
            <LRDFeature positionX="12" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8989">
        <HistogramWeakHypothesis predictionValues="0.4526 0.312 0.2012 0.0918 -0.0459 -0.0596 -0.104 -0.0708 -0.2061 -0.0664 -0.0078 -0.0278 -0.0337 0.0083 0.0649 -0.0068 0.1089">
            <LRDFeature positionX="15" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8877">
        <HistogramWeakHypothesis predictionValues="0.127 0.1899 0.1294 0.1216 0.0313 -0.1084 -0.1216 -0.1484 0.0688 -0.2354 -0.1396 -0.1421 -0.0811 -0.002 0.0039 0.1016 0.0815">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.918">
        <HistogramWeakHypothesis predictionValues="-0.2749 -0.4302 -0.4531 -0.2915 -0.1729 -0.0815 0.0161 0.0752 0.0225 0.0649 0.0454 -0.0659 -0.21 -0.353 -0.4712 -0.5415 -0.3193">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9243">
        <HistogramWeakHypothesis predictionValues="-0.21 -0.3403 -0.312 -0.1563 -0.1616 -0.0923 0.0889 0.106 -0.1367 0.0879 0.0708 -0.0435 -0.1558 -0.2275 -0.3364 -0.3047 -0.0688">
            <LRDFeature positionX="9" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9507">
        <HistogramWeakHypothesis predictionValues="-0.3887 -0.439 -0.4575 -0.3096 -0.1543 -0.1245 -0.0225 0.0444 -0.1377 0.1187 0.0938 0.0151 -0.0283 -0.1265 -0.2119 -0.2061 -0.2119">
            <LRDFeature positionX="8" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9731">
        <HistogramWeakHypothesis predictionValues="-0.4209 -0.3687 -0.1636 -0.0825 -0.0049 0.0771 0.1074 0.1504 -0.0342 0.1587 0.0381 -0.0654 -0.0874 -0.085 -0.1528 -0.2646 -0.2222">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9688">
        <HistogramWeakHypothesis predictionValues="-0.5029 -0.3433 -0.2046 -0.0786 0.0034 0.062 0.0952 0.1289 -0.0825 0.1304 0.0742 -0.0332 -0.0977 -0.1094 -0.1787 -0.2754 -0.2637">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9961">
        <HistogramWeakHypothesis predictionValues="-0.2407 -0.2603 -0.2539 -0.1196 -0.0923 -0.0703 0.0537 0.1152 0.0693 0.1655 0.1074 0.0029 -0.0532 -0.061 -0.1587 -0.2241 -0.1987">
            <LRDFeature positionX="15" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0054">
        <HistogramWeakHypothesis predictionValues="-0.1299 -0.1597 -0.2095 -0.1743 -0.1772 -0.2197 -0.0967 0.1025 0.1211 0.0752 0.0127 -0.0483 -0.1045 -0.105 -0.1919 -0.082 -0.0698">
            <LRDFeature positionX="0" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0254">
        <HistogramWeakHypothesis predictionValues="-0.1108 -0.1162 -0.001 -0.0234 0.019 0.0361 0.0103 0.1699 -0.0688 0.1196 0.0093 -0.1079 -0.1738 -0.2759 -0.3198 -0.3491 -0.3135">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0366">
        <HistogramWeakHypothesis predictionValues="0.2061 0.0479 0.0186 -0.0327 -0.0532 -0.0781 -0.1089 -0.1387 0.064 -0.144 -0.1221 -0.1045 -0.0581 -0.0776 0.0234 0.0313 0.208">
            <LRDFeature positionX="0" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0381">
        <HistogramWeakHypothesis predictionValues="-0.1992 0.043 0.0322 0.0757 0.0132 0.0317 0.062 0.1133 -0.1074 0.084 0.0181 -0.0547 -0.1997 -0.2344 -0.3481 -0.3701 -0.4575">
            <LRDFeature positionX="4" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0635">
        <HistogramWeakHypothesis predictionValues="-0.064 -0.0605 -0.0215 0.0054 0.0894 0.1206 0.0879 -0.0024 0.0845 -0.0459 0.0332 -0.0347 -0.1338 -0.2207 -0.3638 -0.3022 -0.2739">
            <LRDFeature positionX="18" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0688">
        <HistogramWeakHypothesis predictionValues="-0.3452 -0.2104 -0.1694 -0.1426 -0.0884 -0.0752 -0.0352 0.019 0.0386 0.1045 0.1626 0.0991 0.0503 -0.0781 -0.1748 -0.2676 -0.3374">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0835">
        <HistogramWeakHypothesis predictionValues="-0.3188 -0.2993 -0.1973 -0.1455 -0.022 0.0093 0.063 0.0767 -0.0342 0.145 0.1143 0.0942 0.0601 -0.0225 -0.0386 -0.1689 0.0034">
            <LRDFeature positionX="11" positionY="13" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.104">
        <HistogramWeakHypothesis predictionValues="0.0674 0.1543 0.0811 0.0508 -0.0313 -0.1563 -0.0796 -0.0913 -0.0752 -0.0381 0.0181 0.0469 0.1499 0.2529 0.2407 0.0547 -0.041">
            <LRDFeature positionX="0" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0952">
        <HistogramWeakHypothesis predictionValues="-0.395 -0.2642 -0.1724 -0.1563 -0.1104 -0.0635 -0.019 0.0337 0.0229 0.1069 0.1704 0.082 0.0591 -0.0728 -0.1919 -0.2305 -0.3379">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1226">
        <HistogramWeakHypothesis predictionValues="-0.3696 -0.4375 -0.3359 -0.2578 -0.0806 -0.0039 0.0186 0.1099 -0.0322 0.042 0.062 0.0635 0.0581 0.0483 0.0161 -0.0005 -0.2012">
            <LRDFeature positionX="13" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1392">
        <HistogramWeakHypothesis predictionValues="-0.1377 -0.2949 -0.2695 -0.1045 -0.0625 -0.0015 0.0327 0.0894 -0.0918 0.1064 0.0825 -0.0142 -0.0962 -0.2144 -0.4116 -0.4541 -0.27">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1577">
        <HistogramWeakHypothesis predictionValues="0.0508 0.2231 0.3003 0.2568 0.1865 0.1636 0.0786 -0.0024 -0.1958 -0.0786 -0.0566 -0.0908 0.0249 0.2026 0.1074 0.0181 0.0146">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1621">
        <HistogramWeakHypothesis predictionValues="-0.2241 -0.25 -0.332 -0.2842 -0.1812 -0.1494 -0.0518 0.0215 0.04 0.1309 0.0156 -0.1045 -0.0913 -0.1416 -0.2476 -0.1851 -0.1875">
            <LRDFeature positionX="16" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1704">
        <HistogramWeakHypothesis predictionValues="-0.3755 -0.2627 -0.1348 -0.1216 -0.0498 0.0024 0.0229 0.1221 -0.1074 0.1035 0.1055 0.0586 0.0132 -0.0596 -0.1416 -0.2676 -0.314">
            <LRDFeature positionX="13" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1987">
        <HistogramWeakHypothesis predictionValues="-0.1875 -0.2061 -0.3691 -0.2876 -0.1807 -0.1226 -0.0024 0.0625 0.0967 0.0371 0.0576 -0.0508 -0.1641 -0.3125 -0.3091 -0.4053 -0.2148">
            <LRDFeature positionX="15" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.187">
        <HistogramWeakHypothesis predictionValues="-0.2817 0.0176 0.0386 0.064 0.0498 0.0762 0.0879 0.083 -0.0317 0.0532 -0.0591 -0.0591 -0.103 -0.1357 -0.1543 -0.2358 -0.499">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2344">
        <HistogramWeakHypothesis predictionValues="0.2778 0.189 0.127 0.0024 -0.0054 -0.0605 -0.0879 -0.0869 -0.1401 -0.0713 -0.0674 -0.0498 0.0693 0.0854 0.1919 0.2021 0.1987">
            <LRDFeature positionX="5" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2344">
        <HistogramWeakHypothesis predictionValues="-0.2773 -0.2144 -0.1709 -0.062 -0.0537 -0.0249 0.0396 0.126 0.0654 0.1655 0.0698 -0.0327 -0.0664 -0.083 -0.1543 -0.2534 -0.3628">
            <LRDFeature positionX="6" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.248">
        <HistogramWeakHypothesis predictionValues="-0.209 -0.4097 -0.3608 -0.1816 -0.1074 -0.002 0.0752 0.127 -0.0991 0.0146 -0.0112 -0.0928 -0.1099 -0.1865 -0.2446 -0.1831 -0.1006">
            <LRDFeature positionX="9" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2461">
        <HistogramWeakHypothesis predictionValues="-0.2349 -0.3193 -0.1626 -0.1201 -0.0562 0.001 0.0688 0.1484 -0.019 0.1641 0.0938 0.0366 -0.0771 -0.1045 -0.0664 -0.0024 -0.021">
            <LRDFeature positionX="5" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2715">
        <HistogramWeakHypothesis predictionValues="-0.0386 0.1689 0.1138 0.1216 0.064 0.0425 -0.0034 -0.1201 0.3896 0.0088 0.0259 0.0781 0.0352 0.0591 0.0039 0.1016 0.0439">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2876">
        <HistogramWeakHypothesis predictionValues="0.1641 -0.0508 -0.1323 -0.0439 0.0176 0.0396 0.0898 0.0576 0.5269 0.0786 0.0967 0.1045 0.0347 -0.0015 -0.0083 0.0083 0.0664">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2778">
        <HistogramWeakHypothesis predictionValues="-0.3604 -0.2759 -0.2251 -0.1802 -0.0718 0.0601 0.0747 0.082 0.0005 0.124 0.0947 0.0522 0.0317 -0.0361 -0.1045 -0.1416 0.0342">
            <LRDFeature positionX="5" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3013">
        <HistogramWeakHypothesis predictionValues="0.0771 0.0132 0.0068 -0.0303 -0.0459 -0.0615 -0.0986 -0.1382 0.0981 -0.1577 -0.1079 -0.0938 -0.0513 -0.062 0.0205 0.0444 0.2002">
            <LRDFeature positionX="21" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3101">
        <HistogramWeakHypothesis predictionValues="-0.1279 -0.1621 -0.4028 -0.2759 -0.2451 -0.1978 -0.1021 -0.0254 -0.042 0.084 0.0981 0.0283 -0.0493 -0.1704 -0.2158 -0.2905 -0.2856">
            <LRDFeature positionX="3" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3359">
        <HistogramWeakHypothesis predictionValues="-0.0195 0.1558 0.1792 0.2754 0.1729 0.1743 0.0698 -0.0093 0.2637 -0.1069 -0.0029 0.1187 0.1016 0.1694 0.2295 0.1602 0.1011">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.335">
        <HistogramWeakHypothesis predictionValues="-0.2095 -0.3535 -0.3164 -0.1738 -0.1118 -0.0156 0.0635 0.0713 -0.0781 0.0835 0.0732 -0.0137 -0.0752 -0.1597 -0.3486 -0.4541 -0.2583">
            <LRDFeature positionX="10" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3481">
        <HistogramWeakHypothesis predictionValues="0.1777 -0.0391 0.0415 -0.0132 -0.0703 -0.0552 0.0029 0.0244 -0.1948 0.1147 0.0938 -0.0273 -0.124 -0.2168 -0.3467 -0.2529 -0.356">
            <LRDFeature positionX="6" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.375">
        <HistogramWeakHypothesis predictionValues="0.3213 0.144 0.0054 0.0625 0.0063 -0.0176 -0.0449 -0.0386 -0.2993 -0.0586 -0.085 0.0283 0.0615 0.0811 0.0688 0.1963 0.2856">
            <LRDFeature positionX="9" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3608">
        <HistogramWeakHypothesis predictionValues="0.0181 0.1528 0.1919 0.1821 0.1445 0.0571 0.0044 -0.0273 -0.228 -0.083 -0.084 -0.0654 0.0845 0.1226 0.125 0.0371 -0.0923">
            <LRDFeature positionX="11" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3779">
        <HistogramWeakHypothesis predictionValues="-0.2568 -0.2563 -0.1768 -0.1729 -0.0986 -0.0518 -0.0186 0.1152 0.1147 0.1323 0.0703 0.0122 -0.0093 -0.0542 -0.0889 -0.1416 -0.2095">
            <LRDFeature positionX="3" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3965">
        <HistogramWeakHypothesis predictionValues="0.228 0.2051 0.2256 0.1265 0.0547 -0.0439 -0.0679 -0.0703 -0.1748 -0.0649 -0.0684 -0.0674 -0.0767 -0.0405 0.0488 0.1514 0.2686">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3945">
        <HistogramWeakHypothesis predictionValues="-0.5796 -0.2168 -0.0313 0.0845 0.1006 0.0762 0.0493 -0.0854 -0.2134 -0.1196 -0.0591 -0.0586 -0.0298 0.0337 -0.0239 -0.002 -0.02">
            <LRDFeature positionX="7" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.418">
        <HistogramWeakHypothesis predictionValues="-0.144 -0.2837 -0.2949 -0.2446 -0.1611 -0.0503 0.0728 0.0723 -0.1572 0.0874 0.0239 -0.0215 -0.0527 -0.1201 -0.1377 -0.2173 -0.3647">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4097">
        <HistogramWeakHypothesis predictionValues="-0.2056 -0.2871 -0.2856 -0.2036 -0.1865 -0.0996 0.1191 0.0674 -0.1694 0.0303 0.0391 0.0366 -0.0151 -0.1196 -0.1846 -0.2085 -0.1367">
            <LRDFeature positionX="11" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4419">
        <HistogramWeakHypothesis predictionValues="-0.2954 -0.563 -0.4453 -0.2656 -0.1152 -0.064 0.0728 0.0313 -0.0581 0.0576 0.0576 -0.0454 -0.1792 -0.2729 -0.2866 -0.2681 -0.2544">
            <LRDFeature positionX="11" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4644">
        <HistogramWeakHypothesis predictionValues="-0.252 -0.1592 -0.2529 -0.2417 -0.1675 -0.0967 -0.0552 0.0552 0.0298 0.1016 0.0039 -0.1069 -0.1084 -0.1343 -0.1689 -0.2383 -0.2739">
            <LRDFeature positionX="0" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4688">
        <HistogramWeakHypothesis predictionValues="-0.1177 -0.0977 -0.1768 -0.127 -0.1162 -0.0991 -0.002 0.0713 0.0723 0.1035 -0.0571 -0.1699 -0.1665 -0.1362 -0.1689 -0.106 -0.1655">
            <LRDFeature positionX="21" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4849">
        <HistogramWeakHypothesis predictionValues="-0.1792 -0.3862 -0.3433 -0.373 -0.2837 -0.1597 -0.0371 0.0122 -0.0088 0.061 0.0752 0.001 -0.0264 -0.1182 -0.2124 -0.3286 -0.3569">
            <LRDFeature positionX="14" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4951">
        <HistogramWeakHypothesis predictionValues="0.0283 0.0605 0.1558 0.1919 0.1484 0.1162 0.0669 -0.0083 -0.1768 -0.0537 -0.0596 -0.1021 0.0195 0.251 0.1372 0.0518 -0.0229">
            <LRDFeature positionX="9" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4829">
        <HistogramWeakHypothesis predictionValues="-0.0762 -0.3799 -0.1924 -0.1426 -0.0781 -0.0269 0.0576 0.127 -0.0503 0.1362 0.0762 0.0479 -0.0049 -0.0532 -0.0332 0.0293 0.0112">
            <LRDFeature positionX="7" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5034">
        <HistogramWeakHypothesis predictionValues="0.019 0.0762 0.0967 0.0732 0.0571 0.021 -0.0298 -0.0708 -0.1855 -0.1064 -0.1128 -0.0596 0.0874 0.1699 0.2007 0.2275 0.1138">
            <LRDFeature positionX="13" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5186">
        <HistogramWeakHypothesis predictionValues="-0.1196 -0.2397 -0.293 -0.2456 -0.2065 -0.0791 -0.0566 0.0347 -0.0142 0.0981 0.0615 0.0444 -0.0806 -0.1777 -0.2715 -0.2813 -0.3613">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5166">
        <HistogramWeakHypothesis predictionValues="-0.2852 -0.291 -0.1895 -0.0811 0.0166 0.0801 0.1138 0.1133 -0.0376 0.1235 0.0298 -0.0552 -0.0835 -0.084 -0.1284 -0.2363 -0.1787">
            <LRDFeature positionX="15" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5283">
        <HistogramWeakHypothesis predictionValues="-0.1235 -0.3066 -0.2764 -0.251 -0.1572 -0.1509 -0.0474 0.0566 0.1108 0.0522 0.0415 -0.0142 -0.0854 -0.1963 -0.2476 -0.3135 -0.0605">
            <LRDFeature positionX="0" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5342">
        <HistogramWeakHypothesis predictionValues="0.0532 0.1621 0.103 0.0562 0.1323 0.0986 0.0752 -0.0239 -0.0752 -0.1396 -0.1211 -0.1187 -0.103 -0.0337 0.0352 0.0986 0.1245">
            <LRDFeature positionX="3" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5591">
        <HistogramWeakHypothesis predictionValues="-0.2842 -0.3584 -0.3247 -0.1289 -0.0698 -0.0151 0.0415 0.0854 -0.1089 0.084 0.0654 -0.0103 -0.1064 -0.1426 -0.2437 -0.3286 -0.2856">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5664">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.0166 0.0776 0.0747 0.0923 0.063 0.0039 -0.0132 -0.1597 -0.0732 -0.0967 -0.126 0.0371 0.1411 0.2173 0.1558 0.0405">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5723">
        <HistogramWeakHypothesis predictionValues="-0.1411 -0.0161 -0.0537 -0.0996 -0.0239 -0.0117 0.0146 0.1157 -0.0479 0.1304 0.0288 0.0278 -0.0605 -0.1353 -0.1895 -0.1431 -0.1621">
            <LRDFeature positionX="8" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5913">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.4189 -0.2964 -0.1738 -0.0903 -0.0039 0.0674 0.0654 -0.082 0.064 0.0645 -0.0117 -0.0879 -0.1118 -0.2578 -0.3599 -0.208">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.605">
        <HistogramWeakHypothesis predictionValues="-0.0352 0.0298 0.0869 0.1499 0.0889 0.0366 -0.0142 -0.0913 -0.1992 -0.1001 0.0098 0.0601 0.1128 0.1997 0.1533 0.085 -0.0508">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6167">
        <HistogramWeakHypothesis predictionValues="-0.2251 -0.3652 -0.335 -0.1851 -0.0957 -0.0093 0.0503 0.0659 -0.1216 0.0547 0.0601 0.0195 -0.0654 -0.1616 -0.2974 -0.3169 -0.2222">
            <LRDFeature positionX="15" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6362">
        <HistogramWeakHypothesis predictionValues="-0.3442 -0.3394 -0.3721 -0.1353 -0.043 0.0698 0.0625 0.0093 -0.0522 0.0215 0.0425 0.0327 -0.0913 -0.2007 -0.4004 -0.3042 -0.3101">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6528">
        <HistogramWeakHypothesis predictionValues="0.2407 0.1045 0.04 0.0352 0.0156 -0.0737 -0.0786 -0.0801 -0.1064 -0.0732 -0.0845 -0.0332 -0.0205 -0.0386 0.001 0.1367 0.2632">
            <LRDFeature positionX="14" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6367">
        <HistogramWeakHypothesis predictionValues="-0.2373 -0.0151 0.0698 0.1362 0.1367 0.0762 -0.0283 -0.1211 -0.1807 -0.0908 0.0059 0.0776 0.0513 -0.0166 -0.0464 -0.1426 -0.0718">
            <LRDFeature positionX="5" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6621">
        <HistogramWeakHypothesis predictionValues="-0.2153 -0.1084 -0.0913 -0.0073 0.0264 0.1323 0.0229 0.02 0.3696 0.0366 0.1099 0.1665 0.1338 0.249 0.1548 0.0195 -0.0332">
            <LRDFeature positionX="12" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6704">
        <HistogramWeakHypothesis predictionValues="0.0581 0.061 0.0132 -0.0381 -0.0591 -0.0942 -0.0728 -0.0518 -0.1152 0.1025 0.0947 0 0.0151 -0.1265 -0.2495 -0.3882 -0.2178">
            <LRDFeature positionX="3" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6777">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.0063 0.0254 0.0176 0.0249 -0.0386 -0.0527 -0.0776 -0.1157 -0.0439 0.0015 -0.0767 0.1016 0.1602 0.2197 0.2827 0.2559">
            <LRDFeature positionX="13" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6719">
        <HistogramWeakHypothesis predictionValues="-0.2246 -0.2183 -0.1177 -0.0786 -0.0898 -0.0762 -0.0269 0.0776 0.1118 0.0933 -0.0313 -0.1094 -0.1255 -0.1763 -0.1382 -0.2075 -0.0239">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6943">
        <HistogramWeakHypothesis predictionValues="-0.0137 -0.0459 0.0596 0.1587 0.1309 0.1265 0.043 0.0239 0.2275 -0.0991 0.0215 0.0747 0.0605 0.1187 0.1709 0.1255 0.0215">
            <LRDFeature positionX="0" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.709">
        <HistogramWeakHypothesis predictionValues="0.0054 0.0635 0.0869 0.0034 0.0879 0.1602 0.0801 -0.04 0.4082 0.0298 0.0649 0.126 0.0601 -0.0225 -0.0913 -0.1279 -0.1924">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7197">
        <HistogramWeakHypothesis predictionValues="-0.356 -0.1382 -0.0474 -0.0693 -0.0132 0.0371 0.0381 0.1157 -0.0737 0.106 0.061 0.0044 -0.0693 -0.1426 -0.251 -0.2349 -0.2437">
            <LRDFeature positionX="8" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7407">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.1172 -0.0605 -0.0039 0.1611 0.1558 0.0825 -0.0254 0 -0.0605 0.0625 0.0723 0.126 0 0 0 0">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7495">
        <HistogramWeakHypothesis predictionValues="0.252 0.0967 0.1143 0.1064 0.083 0.0269 -0.1045 -0.063 -0.1958 -0.0684 -0.0977 -0.1035 -0.0425 -0.0508 0.0073 0.0576 0.1284">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7559">
        <HistogramWeakHypothesis predictionValues="-0.0811 -0.084 -0.0537 -0.0244 0.0259 0.0532 0.0288 0.1333 0.0024 0.126 0.0347 -0.0693 -0.1704 -0.2505 -0.2686 -0.3726 -0.2788">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7764">
        <HistogramWeakHypothesis predictionValues="-0.3647 -0.4077 -0.2959 -0.188 -0.1577 -0.0542 -0.002 0.043 -0.0161 0.0391 0.0669 0.0562 -0.0352 -0.1357 -0.2021 -0.3042 -0.2056">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7939">
        <HistogramWeakHypothesis predictionValues="-0.1987 -0.3828 -0.2856 -0.146 -0.061 0.0107 0.062 0.0659 -0.0835 0.0669 0.0332 -0.0356 -0.1055 -0.145 -0.2881 -0.2671 -0.1528">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8159">
        <HistogramWeakHypothesis predictionValues="0.0308 -0.0562 0.043 0.0098 0.0273 0.0005 -0.0093 -0.0776 0.3916 0.0483 0.043 0.1323 0.1738 0.2227 0.103 0.0635 -0.041">
            <LRDFeature positionX="9" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8076">
        <HistogramWeakHypothesis predictionValues="-0.0493 -0.106 0.0029 0.0405 0.0596 0.0796 0.0854 0.0874 -0.0249 0.0132 -0.0356 -0.1216 -0.2139 -0.2393 -0.2837 -0.355 -0.3716">
            <LRDFeature positionX="10" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8145">
        <HistogramWeakHypothesis predictionValues="0.0645 0.1675 0.1904 0.2002 0.1353 0.0815 0.0293 -0.0151 -0.1372 -0.0728 -0.0396 -0.0317 0.0771 0.1157 0.2373 0.3394 0.1064">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8198">
        <HistogramWeakHypothesis predictionValues="0.1782 0.0962 0.0342 0.0493 0.0195 -0.0142 -0.1147 -0.0811 -0.2432 -0.0669 -0.0322 0.0112 0.0083 -0.0117 0.0229 0.1392 0.2568">
            <LRDFeature positionX="12" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7905">
        <HistogramWeakHypothesis predictionValues="-0.1792 0.0225 0.0479 0.0659 0.0381 0.0552 0.0439 0.0645 0.0142 0.0596 -0.0425 -0.1035 -0.1792 -0.1992 -0.2969 -0.3164 -0.2197">
            <LRDFeature positionX="8" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8374">
        <HistogramWeakHypothesis predictionValues="-0.2549 -0.3638 -0.2896 -0.2192 -0.145 -0.0942 -0.1255 -0.001 -0.0239 0.0674 0.021 0.0742 0.0728 0.0493 -0.062 -0.0635 0.0933">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8481">
        <HistogramWeakHypothesis predictionValues="-0.1782 -0.1279 -0.0684 0.0117 0.0093 -0.0015 0.0586 0.0337 0.1152 0.0693 0.041 -0.0288 0.0117 -0.0933 -0.293 -0.4395 -0.4185">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8628">
        <HistogramWeakHypothesis predictionValues="0.127 0.019 -0.0107 -0.0566 -0.0273 -0.061 -0.0972 -0.0981 0.0625 -0.145 -0.0879 -0.0703 -0.0356 -0.0391 0.0376 0.0293 0.1597">
            <LRDFeature positionX="21" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8799">
        <HistogramWeakHypothesis predictionValues="0.2246 0.1523 0.0439 -0.021 -0.0483 -0.0776 -0.0112 0.0308 -0.0098 0.0244 0.0752 0.0562 -0.0405 -0.1826 -0.3345 -0.4834 -0.4673">
            <LRDFeature positionX="3" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8818">
        <HistogramWeakHypothesis predictionValues="0.1899 0.1978 0.082 0.0322 -0.0039 -0.041 -0.0386 -0.0645 -0.1851 -0.0835 -0.0664 -0.0469 -0.0005 0.0659 0.1436 0.2578 0.2388">
            <LRDFeature positionX="5" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8672">
        <HistogramWeakHypothesis predictionValues="-0.1201 -0.2178 -0.1792 -0.1133 -0.1333 -0.0234 0.1187 0.0479 -0.0908 -0.0542 -0.0366 -0.0859 -0.1353 -0.147 -0.2563 -0.1367 -0.0435">
            <LRDFeature positionX="7" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8755">
        <HistogramWeakHypothesis predictionValues="0.0801 0.1304 0.1172 0.0913 0.0405 -0.0864 -0.0869 -0.0767 0.0664 -0.1367 -0.1045 -0.1016 -0.0679 -0.0322 -0.0444 0.0396 0">
            <LRDFeature positionX="21" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8965">
        <HistogramWeakHypothesis predictionValues="0.1016 0.2217 0.189 0.1431 0.0986 0.0234 0.0269 -0.0332 -0.1743 -0.0259 -0.0342 -0.0435 0.0288 0.1318 0.2275 0.3623 0.3984">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.8755">
        <HistogramWeakHypothesis predictionValues="-0.2754 -0.2065 -0.1987 -0.1206 -0.0503 -0.1025 -0.0366 0.0195 0.062 0.1108 0.0947 0.0283 0.0928 -0.0259 -0.0864 -0.1699 -0.1919">
            <LRDFeature positionX="20" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9028">
        <HistogramWeakHypothesis predictionValues="0.1914 0.0835 0.0273 -0.0098 -0.019 -0.0396 -0.0532 -0.0674 -0.0664 -0.0713 -0.0645 -0.0864 -0.0669 -0.0049 0.0986 0.2129 0.2637">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9141">
        <HistogramWeakHypothesis predictionValues="-0.1206 -0.0132 -0.0659 -0.0737 -0.0283 -0.002 0.0298 0.1001 -0.0723 0.147 0.0122 0.0215 -0.0654 -0.1309 -0.2412 -0.1504 -0.1177">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9077">
        <HistogramWeakHypothesis predictionValues="-0.0146 -0.1025 -0.2339 -0.1948 -0.1719 -0.144 -0.0874 0.0015 0.0532 0.084 0.021 -0.0522 -0.1436 -0.2603 -0.334 -0.1709 -0.208">
            <LRDFeature positionX="1" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9199">
        <HistogramWeakHypothesis predictionValues="0.2939 0.2095 0.1035 -0.0503 -0.1465 0.0073 0.0083 0.0513 -0.0854 0.1069 0.061 0.0654 -0.0547 -0.104 -0.0728 -0.1172 -0.0576">
            <LRDFeature positionX="4" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9272">
        <HistogramWeakHypothesis predictionValues="0.0942 0.2544 0.1714 0.1104 0.0405 -0.0332 -0.0386 -0.0693 -0.1929 -0.0586 -0.0576 -0.0586 0.0464 0.1567 0.1548 0.0625 0.1733">
            <LRDFeature positionX="7" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9253">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.0801 -0.0562 0.0327 0.0762 0.0195 0.0376 0.0317 -0.061 0.0601 0.0532 -0.001 -0.0474 -0.1904 -0.2754 -0.4072 -0.4121">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9409">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.2012 -0.2603 -0.1504 -0.1172 -0.0322 0.0449 0.1016 -0.1167 0.0493 -0.0137 -0.0791 -0.0649 -0.0474 -0.144 0.0342 0.0332">
            <LRDFeature positionX="17" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9512">
        <HistogramWeakHypothesis predictionValues="-0.3306 -0.3193 -0.2148 -0.062 -0.0342 -0.0361 0.0107 -0.0254 0.042 0.0669 0.0796 0.0493 0.0771 -0.0107 -0.1284 -0.2324 -0.2085">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.958">
        <HistogramWeakHypothesis predictionValues="-0.248 -0.1929 -0.1318 -0.1133 -0.0049 0.0049 0.0381 0.0854 0.0215 0.1035 0.0708 -0.0107 -0.0298 -0.0869 -0.1738 -0.2222 -0.2144">
            <LRDFeature positionX="7" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9751">
        <HistogramWeakHypothesis predictionValues="-0.1113 -0.2358 -0.2397 -0.1685 -0.1445 -0.0322 0.1143 0.0313 -0.0806 -0.0146 0.0034 -0.0088 -0.0698 -0.0996 -0.2651 -0.2065 -0.0913">
            <LRDFeature positionX="11" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9771">
        <HistogramWeakHypothesis predictionValues="0.2754 0.1475 0.0498 -0.0513 -0.0571 -0.0933 -0.0776 -0.061 -0.0493 0.0195 0.0005 0.0376 0.0938 0.1138 0.1147 0.146 0.1621">
            <LRDFeature positionX="7" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9902">
        <HistogramWeakHypothesis predictionValues="0.2192 0.2363 0.1602 0.1152 0.1025 0.0259 -0.0322 -0.0405 -0.0854 -0.0654 -0.1436 -0.0884 -0.019 -0.0132 -0.0015 0.1128 0.0688">
            <LRDFeature positionX="16" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.998">
        <HistogramWeakHypothesis predictionValues="-0.3647 -0.25 -0.228 -0.1406 -0.0747 -0.02 0.041 0.0757 -0.0859 0.0342 0.0308 -0.0269 -0.0596 -0.1465 -0.1475 -0.3521 -0.3809">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0093">
        <HistogramWeakHypothesis predictionValues="0.1548 0.1304 0.0933 0.0371 -0.1074 -0.1084 -0.0664 -0.0146 -0.2051 -0.0254 -0.0337 0.0215 0.0527 0.124 0.1226 0.0947 0.0698">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0107">
        <HistogramWeakHypothesis predictionValues="0.041 0.1138 0.0313 -0.0142 -0.0664 -0.105 -0.105 -0.1167 -0.0781 -0.0864 -0.0518 -0.0063 0.0386 0.0703 0.085 0.126 0.2212">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0269">
        <HistogramWeakHypothesis predictionValues="-0.1255 -0.332 -0.2588 -0.1309 -0.02 0.0029 0.0664 0.062 -0.0742 0.0586 0.0391 -0.0376 -0.0845 -0.1504 -0.2231 -0.3276 -0.1597">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0352">
        <HistogramWeakHypothesis predictionValues="0.1128 0.103 0.0693 0.0298 0.0566 0.0332 0.0322 -0.0176 -0.1382 -0.0156 -0.0181 -0.1455 -0.0386 0.0679 0.1665 0.2178 0.3687">
            <LRDFeature positionX="14" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0264">
        <HistogramWeakHypothesis predictionValues="-0.2925 -0.1982 -0.1616 -0.0806 -0.0425 0.0225 0.0366 0.0898 0.0581 0.1006 0.0376 -0.002 -0.042 -0.0674 -0.1328 -0.2271 -0.2803">
            <LRDFeature positionX="15" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0293">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.0425 -0.0034 0.0254 0.0303 0.0015 0.0479 0.0562 -0.0127 0.1089 0.0527 0.063 0.0698 0.0273 0.0273 0 -0.2246">
            <LRDFeature positionX="16" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0581">
        <HistogramWeakHypothesis predictionValues="-0.085 -0.1245 -0.0156 0.0244 0.0215 0.0518 0.0786 0.1011 -0.0278 0.0181 -0.0225 -0.0513 -0.1899 -0.2075 -0.1689 -0.2705 -0.2466">
            <LRDFeature positionX="8" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0635">
        <HistogramWeakHypothesis predictionValues="0.1465 0.1167 0.0635 -0.0322 -0.042 -0.0273 -0.0928 -0.0684 -0.167 -0.0796 -0.085 -0.0288 0.041 0.0693 0.0898 0.123 0.2363">
            <LRDFeature positionX="12" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0669">
        <HistogramWeakHypothesis predictionValues="-0.3247 -0.1826 -0.1108 -0.041 -0.0029 0.0649 0.0415 0.0591 -0.1294 0.0884 0.0303 -0.0435 -0.0947 -0.1548 -0.1313 -0.1655 -0.2842">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0791">
        <HistogramWeakHypothesis predictionValues="0.0933 0.1499 0.1738 0.1152 0.061 -0.0405 -0.0444 -0.0527 -0.1436 -0.021 -0.0308 -0.0415 0.0845 0.165 0.189 0.252 0.1025">
            <LRDFeature positionX="11" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0737">
        <HistogramWeakHypothesis predictionValues="0.1089 0.0146 0.0444 0.0078 -0.0103 -0.0459 -0.1021 -0.1289 -0.0059 -0.1001 -0.1426 -0.041 0.0371 0.0542 0.1084 0.103 0.1797">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.105">
        <HistogramWeakHypothesis predictionValues="-0.1812 -0.3145 -0.3389 -0.2153 -0.1016 -0.0044 -0.0029 0.0444 0.0322 0.0039 0.0591 -0.0132 -0.165 -0.2837 -0.2959 -0.355 -0.3184">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1123">
        <HistogramWeakHypothesis predictionValues="0.0737 0.125 0.1201 0.0986 -0.0474 -0.0557 -0.0801 -0.0596 -0.0894 -0.0308 -0.0483 0.0332 0.022 0.1162 0.1372 0.1279 0.1602">
            <LRDFeature positionX="12" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1011">
        <HistogramWeakHypothesis predictionValues="-0.1143 -0.1401 -0.271 -0.2217 -0.1191 -0.1255 -0.0137 0.0322 0.019 0.0664 0.0464 -0.0508 -0.0522 -0.1411 -0.1851 -0.2026 -0.2764">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1182">
        <HistogramWeakHypothesis predictionValues="-0.1235 -0.2266 -0.272 -0.1831 -0.125 -0.0796 0.0576 0.042 0.0527 0.0317 -0.0068 -0.0732 -0.1621 -0.2207 -0.3247 -0.3071 -0.1167">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1265">
        <HistogramWeakHypothesis predictionValues="0.0215 0.0156 0.0571 0.001 -0.0752 -0.064 -0.1021 -0.1099 -0.0078 -0.0977 -0.1313 -0.0557 -0.0205 0.0757 0.125 0.0757 -0.0757">
            <LRDFeature positionX="21" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.146">
        <HistogramWeakHypothesis predictionValues="-0.1055 -0.3555 -0.2104 -0.083 -0.0269 -0.0225 0.0254 0.0073 -0.0015 0.0801 0.0518 -0.0195 -0.1509 -0.2456 -0.3223 -0.3027 -0.1416">
            <LRDFeature positionX="4" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1426">
        <HistogramWeakHypothesis predictionValues="-0.1997 -0.1943 -0.1973 -0.0874 -0.0439 0.0444 0.0674 0.063 -0.1191 0.0464 0.0269 -0.0107 -0.0527 -0.1802 -0.3003 -0.416 -0.1318">
            <LRDFeature positionX="11" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.167">
        <HistogramWeakHypothesis predictionValues="0.1367 0.0566 0.0176 -0.0225 -0.0298 -0.0449 -0.0684 -0.0688 -0.0527 -0.1167 -0.0996 -0.0908 -0.0352 -0.0342 0.0273 0.0122 0.1641">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1665">
        <HistogramWeakHypothesis predictionValues="0.1353 0.1089 0.0801 -0.022 -0.1416 -0.0688 -0.0352 -0.0098 -0.1675 -0.022 -0.04 0.02 0.0474 0.1143 0.1709 0.1279 0.0195">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1895">
        <HistogramWeakHypothesis predictionValues="-0.2324 -0.229 -0.3447 -0.2515 -0.1572 -0.1113 -0.0596 0.0264 0.0239 0.0376 0.064 0.0005 -0.0366 -0.1016 -0.2124 -0.2627 -0.3125">
            <LRDFeature positionX="4" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1841">
        <HistogramWeakHypothesis predictionValues="-0.3257 -0.2773 -0.1489 -0.1079 -0.0293 -0.0044 -0.0161 0.0591 -0.0225 0.0366 0.0386 0.0444 0.0225 0.0239 -0.1055 0.04 0.123">
            <LRDFeature positionX="9" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2041">
        <HistogramWeakHypothesis predictionValues="0.062 -0.0928 0.0039 -0.0005 -0.0752 -0.0996 -0.0513 0.0459 -0.0811 0.0532 0.0068 -0.0576 -0.0352 -0.0098 0.0513 0.209 0.3799">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1851">
        <HistogramWeakHypothesis predictionValues="-0.1162 -0.188 -0.2158 -0.1831 -0.1309 -0.0674 0.0425 0.0576 0.0625 0.0283 -0.0264 -0.0879 -0.1826 -0.2554 -0.271 -0.2632 -0.228">
            <LRDFeature positionX="18" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2017">
        <HistogramWeakHypothesis predictionValues="0.1616 0.2017 0.2119 0.1187 0.084 -0.0132 -0.0083 -0.0439 -0.1909 -0.0552 -0.0156 -0.0635 0.0537 0.0898 0.1709 0.2368 0.1318">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2207">
        <HistogramWeakHypothesis predictionValues="-0.228 -0.2583 -0.2163 -0.1445 -0.0615 0.0249 0.0542 0.0522 0.022 0.0269 0.0127 -0.0435 -0.127 -0.2026 -0.2495 -0.3457 -0.3228">
            <LRDFeature positionX="6" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2285">
        <HistogramWeakHypothesis predictionValues="-0.1709 -0.1104 -0.1118 -0.0562 0.0254 0.0186 0.0527 0.0767 0.0996 0.0757 0.0229 -0.0503 -0.0605 -0.0708 -0.1353 -0.2466 -0.2114">
            <LRDFeature positionX="20" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2285">
        <HistogramWeakHypothesis predictionValues="-0.0591 -0.0811 -0.269 -0.2178 -0.127 -0.1006 -0.0146 0.0337 0.0776 0.0527 0.0186 -0.0557 -0.1206 -0.1763 -0.2422 -0.1494 -0.1475">
            <LRDFeature positionX="15" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2271">
        <HistogramWeakHypothesis predictionValues="0.0898 0.0894 0.0649 0.0117 0.0464 0.0342 0.0386 -0.0322 -0.1177 -0.0225 -0.0459 -0.1177 0.002 0.0708 0.1602 0.2129 0.3628">
            <LRDFeature positionX="7" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2461">
        <HistogramWeakHypothesis predictionValues="0.2354 0.1279 0.1133 0.0288 -0.0371 -0.0513 -0.0381 -0.0547 -0.0566 -0.0581 -0.0752 -0.0654 -0.0186 0.0039 0.0767 0.1475 0.1904">
            <LRDFeature positionX="3" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.249">
        <HistogramWeakHypothesis predictionValues="0.0288 0.0439 0.1099 0.0674 0.0342 -0.0664 -0.0557 -0.0117 -0.2051 -0.0356 -0.0229 0.0283 0.0747 0.1733 0.2256 0.2632 0.1929">
            <LRDFeature positionX="5" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.248">
        <HistogramWeakHypothesis predictionValues="0.1396 0.1177 0.0947 0.0835 0.0737 0.0796 0.0278 -0.0464 -0.0933 -0.0781 -0.0518 -0.0449 -0.0532 -0.0483 -0.0723 0.0107 0.1987">
            <LRDFeature positionX="0" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2607">
        <HistogramWeakHypothesis predictionValues="-0.0156 -0.0737 0.0396 0.0776 0.0786 0.0757 0.0146 -0.0469 0.2427 -0.0679 0.0225 0.083 0.0913 0.0884 0.0835 -0.062 -0.1934">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2627">
        <HistogramWeakHypothesis predictionValues="-0.333 -0.2998 -0.3564 -0.168 -0.0757 0.0503 0.0742 0.021 0.0122 0.0024 0.0234 -0.0059 -0.0732 -0.146 -0.2339 -0.2759 -0.2422">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2583">
        <HistogramWeakHypothesis predictionValues="-0.2173 -0.061 -0.0454 0.0195 -0.0151 0.0142 0.0264 0.0054 0.0161 0.0059 0.0176 0.0015 0.0591 0.0752 0.0747 0.0283 -0.188">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2861">
        <HistogramWeakHypothesis predictionValues="-0.2432 -0.3052 -0.2358 -0.1377 -0.106 -0.0151 0.0215 0.0254 0.0005 -0.0161 0.0244 0.0859 0.0278 -0.0566 -0.2905 -0.1748 -0.1714">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.291">
        <HistogramWeakHypothesis predictionValues="-0.2905 -0.1172 -0.2725 -0.2031 -0.0952 -0.0679 -0.0103 0.0479 0.0781 0.0264 0.0386 -0.0464 -0.1396 -0.1543 -0.2925 -0.2207 -0.1699">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2979">
        <HistogramWeakHypothesis predictionValues="0.1421 0.29 0.2544 0.1753 0.0659 0.0024 -0.0093 -0.0117 -0.125 -0.0107 -0.0205 -0.0947 -0.0015 0.0537 0.0952 0.1992 -0.0454">
            <LRDFeature positionX="11" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2793">
        <HistogramWeakHypothesis predictionValues="-0.3052 -0.1997 -0.1821 -0.1489 -0.0415 -0.0254 0.0142 0.0283 0.1348 0.0503 0.0513 0.0493 0.0137 -0.0635 -0.106 -0.1675 -0.1431">
            <LRDFeature positionX="21" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2939">
        <HistogramWeakHypothesis predictionValues="-0.312 -0.2656 -0.0083 0.0679 0.0757 0.0571 0.0352 -0.1025 -0.0737 -0.0518 -0.0308 0.0576 0.1235 0.1943 0.188 0.0952 0.0342">
            <LRDFeature positionX="8" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3154">
        <HistogramWeakHypothesis predictionValues="0.0508 0.147 0.2212 0.2158 0.1558 0.0596 -0.0249 -0.0581 -0.1729 -0.041 0.021 0.041 0.0762 0.1074 0.0054 -0.0332 -0.437">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3242">
        <HistogramWeakHypothesis predictionValues="0.0303 0.0386 0.064 -0.0137 -0.0552 -0.0527 -0.0483 -0.0371 -0.0479 -0.0483 -0.0664 0.0107 0.0942 0.127 0.3164 0.2437 0.1499">
            <LRDFeature positionX="3" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3306">
        <HistogramWeakHypothesis predictionValues="-0.3711 -0.3511 -0.2637 -0.0898 -0.0181 -0.0186 0.0625 0.0513 -0.0425 -0.0049 -0.0576 -0.1118 -0.1406 -0.1709 -0.2173 -0.2026 -0.0781">
            <LRDFeature positionX="8" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3242">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.1152 -0.1372 -0.1025 -0.0376 -0.085 -0.0122 0.0313 0.0542 0.1055 0.0977 -0.0029 0.0347 -0.0454 -0.1387 -0.2041 -0.1533">
            <LRDFeature positionX="1" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3467">
        <HistogramWeakHypothesis predictionValues="-0.2178 -0.2891 -0.2183 -0.043 0.0063 0.0376 0.0708 0.0488 -0.0405 -0.0029 -0.0645 -0.0962 -0.0562 0.0454 0.0996 0.1895 0.1343">
            <LRDFeature positionX="9" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3579">
        <HistogramWeakHypothesis predictionValues="-0.1313 -0.2671 -0.2354 -0.1489 -0.0537 0.0029 -0.0024 0.0225 -0.061 0.0415 0.0649 0.0352 -0.0659 -0.1094 -0.2666 -0.313 -0.2227">
            <LRDFeature positionX="14" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3721">
        <HistogramWeakHypothesis predictionValues="-0.2056 -0.332 -0.2749 -0.1411 -0.0498 -0.0239 0.0625 0.1128 -0.0386 0.0396 -0.0122 -0.0361 -0.0771 -0.0815 -0.0713 -0.1426 -0.1226">
            <LRDFeature positionX="15" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3755">
        <HistogramWeakHypothesis predictionValues="-0.2231 -0.1826 -0.1465 -0.0713 -0.0464 -0.0317 -0.0088 0.0601 0.0615 0.1074 0.0679 -0.0039 -0.0024 -0.041 -0.1313 -0.1265 -0.1611">
            <LRDFeature positionX="5" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3813">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.1802 -0.2754 -0.1255 -0.0635 -0.0503 -0.0444 -0.002 -0.0898 0.0615 0.0747 -0.021 -0.0366 -0.0776 -0.2417 -0.2837 -0.1719">
            <LRDFeature positionX="14" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3931">
        <HistogramWeakHypothesis predictionValues="-0.0361 0.0371 0.1123 0.144 0.1421 0.0972 0.0117 -0.084 0.146 -0.0122 -0.0107 0.0122 0.0493 0.0972 0.0835 0.0566 -0.0015">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3838">
        <HistogramWeakHypothesis predictionValues="0.1655 0.0952 0.0693 0.1025 -0.0137 -0.0518 -0.1055 -0.1104 -0.0098 -0.1284 -0.0938 -0.0854 -0.0786 0.001 0.0181 0.0142 0.0869">
            <LRDFeature positionX="2" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3999">
        <HistogramWeakHypothesis predictionValues="0.21 0.1548 0.0933 0.1143 0.0645 -0.0674 -0.0562 -0.0342 -0.0947 -0.0205 -0.0151 -0.0396 -0.0073 0.0537 0.0962 0.2671 0.3896">
            <LRDFeature positionX="1" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4053">
        <HistogramWeakHypothesis predictionValues="-0.2744 -0.1729 -0.0864 -0.0229 0.0273 0.0342 0.0059 0.083 0.0151 0.0771 0.0454 0.0654 0.0679 0.0347 -0.063 -0.106 -0.2212">
            <LRDFeature positionX="11" positionY="13" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4116">
        <HistogramWeakHypothesis predictionValues="-0.062 -0.1465 -0.0474 -0.0474 -0.0244 0.0493 0.0845 0.0791 0.0127 0.0366 -0.0498 -0.0078 -0.0918 -0.2031 -0.1807 -0.3281 -0.2207">
            <LRDFeature positionX="9" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4053">
        <HistogramWeakHypothesis predictionValues="-0.1118 -0.0771 -0.0859 -0.1523 -0.1865 -0.0425 0.1001 0.0415 -0.1079 0.0127 0.0195 -0.0195 -0.0498 -0.0986 -0.1099 -0.1162 -0.0039">
            <LRDFeature positionX="7" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4199">
        <HistogramWeakHypothesis predictionValues="0.0049 0.1255 0.1606 0.1436 0.1177 0.0503 0.0474 -0.0273 -0.1162 -0.0396 -0.0327 -0.0786 -0.0005 0.0581 0.1182 0.0337 0.1523">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4189">
        <HistogramWeakHypothesis predictionValues="-0.0991 -0.1206 -0.0298 -0.0479 -0.0015 -0.0303 0.0137 0.0693 -0.0601 0.0493 0.085 0.0361 -0.0151 -0.0879 -0.1924 -0.2402 -0.2749">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4097">
        <HistogramWeakHypothesis predictionValues="-0.1343 -0.1763 -0.1709 -0.0664 0.0171 0.0337 0.0181 0.0732 0.0698 0.0542 0.0479 0.0112 -0.0396 -0.0708 -0.1328 -0.2627 -0.2441">
            <LRDFeature positionX="6" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.437">
        <HistogramWeakHypothesis predictionValues="0.1279 0.0547 0.0093 -0.0439 -0.0645 -0.0347 -0.0835 -0.0625 -0.0449 -0.0459 -0.0625 -0.0342 -0.0264 -0.0537 0.0366 0.0278 0.1777">
            <LRDFeature positionX="3" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4541">
        <HistogramWeakHypothesis predictionValues="-0.2959 -0.269 -0.2129 -0.1514 -0.0566 -0.0308 0.02 0.0522 -0.0601 0.0562 0.0171 -0.0088 -0.0122 -0.0771 -0.1704 -0.2842 -0.1685">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4399">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.1187 0.0073 0.0688 0.0581 0.0552 0.0493 0.0806 0.0181 0.0122 -0.0381 -0.0713 -0.0596 -0.0811 -0.1333 -0.2188 -0.3018">
            <LRDFeature positionX="2" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4385">
        <HistogramWeakHypothesis predictionValues="-0.0269 0.0562 0.1025 0.0215 -0.0015 -0.0332 -0.1309 -0.0884 -0.0684 -0.0991 -0.1265 -0.0718 0.0215 0.0645 0.0752 0.0684 0.0029">
            <LRDFeature positionX="2" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4438">
        <HistogramWeakHypothesis predictionValues="0.1035 -0.0044 0.0605 0.0352 0.0239 0.0054 -0.0933 -0.0635 -0.1655 -0.0835 -0.1001 -0.0518 0.0352 0.0498 0.1123 0.1348 0.186">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4526">
        <HistogramWeakHypothesis predictionValues="-0.269 0.0195 0.1055 0.0391 0.0474 -0.0005 0.0034 0.0479 -0.083 0.0156 -0.0234 0.0015 -0.02 0.0498 0.0127 -0.0098 -0.085">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4702">
        <HistogramWeakHypothesis predictionValues="0.061 0.167 0.1108 0.1069 0.0928 -0.001 -0.0503 -0.0879 -0.124 -0.0347 -0.0596 -0.0171 0.0518 0.0532 0.1177 0.1201 0.1582">
            <LRDFeature positionX="8" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.48">
        <HistogramWeakHypothesis predictionValues="-0.0786 0.0723 0.0933 0.1006 0.0151 -0.0562 -0.021 -0.0225 -0.1787 -0.0591 -0.0254 -0.0425 0.1162 0.1973 0.1328 0.1792 0.082">
            <LRDFeature positionX="8" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4883">
        <HistogramWeakHypothesis predictionValues="0.1299 0.187 0.2456 0.0566 -0.1211 -0.0425 0 0.0488 -0.0601 0.0122 -0.0513 -0.0313 -0.0293 0.0122 0.0503 0.0498 0.0522">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4839">
        <HistogramWeakHypothesis predictionValues="-0.1265 -0.2856 -0.2896 -0.1401 -0.0435 -0.0049 0.0381 0.0479 -0.0254 0.0664 0.0537 -0.0073 -0.0586 -0.1401 -0.2534 -0.2441 -0.2778">
            <LRDFeature positionX="11" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4961">
        <HistogramWeakHypothesis predictionValues="0.0713 0.0078 0.0356 -0.0278 0.0132 -0.062 -0.0542 -0.0566 0.0063 -0.0747 -0.0825 -0.0757 -0.0205 -0.0356 0.0635 0.0771 0.2109">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.501">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.2036 -0.0874 -0.0835 -0.0679 -0.0132 -0.0342 -0.0498 -0.0962 0.0518 0.0879 0.0024 -0.0498 -0.0845 -0.2402 -0.271 -0.1621">
            <LRDFeature positionX="4" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5024">
        <HistogramWeakHypothesis predictionValues="-0.0806 0.022 -0.0122 0.0015 0.0161 -0.0073 0.0605 0.064 0.042 0.1123 0.0474 0.0361 0.0264 0.0308 0.0103 -0.0259 -0.1924">
            <LRDFeature positionX="3" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5234">
        <HistogramWeakHypothesis predictionValues="0.1895 0.0898 -0.0342 -0.0146 -0.0244 -0.0327 -0.0723 -0.0693 -0.0796 -0.1006 -0.0479 -0.0371 0.0415 0.0444 0.0361 0.0796 0.2007">
            <LRDFeature positionX="5" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.52">
        <HistogramWeakHypothesis predictionValues="0.2373 0.1123 0.0522 -0.0029 -0.0547 -0.0474 -0.0732 -0.0635 -0.0474 -0.0215 -0.0107 0.0464 0.0225 0.0845 0.1235 0.0771 0.1616">
            <LRDFeature positionX="11" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5322">
        <HistogramWeakHypothesis predictionValues="0.1636 0.1099 0.0938 0.0049 -0.0034 0.0176 -0.0117 -0.0288 -0.0381 -0.062 -0.0845 -0.0327 -0.0405 -0.0112 0.0269 0.0615 0.2256">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5308">
        <HistogramWeakHypothesis predictionValues="-0.0376 0.0957 0.0503 0.0513 0.0781 0.0103 0.0063 -0.0718 -0.0566 -0.0591 -0.0522 0.0034 0.0908 0.1763 0.1929 0.1484 0.0972">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5166">
        <HistogramWeakHypothesis predictionValues="-0.126 -0.0137 -0.0054 0.0581 0.0088 -0.0122 -0.0098 0.0557 -0.0552 -0.0122 -0.0889 -0.1133 -0.103 -0.0308 0.0503 0.1143 0.146">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5347">
        <HistogramWeakHypothesis predictionValues="-0.2256 -0.2852 -0.2891 -0.1348 -0.0615 -0.02 0.0635 0.0532 -0.0615 0.0366 0.0415 0.0186 -0.0601 -0.0835 -0.1646 -0.1963 -0.0361">
            <LRDFeature positionX="12" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5483">
        <HistogramWeakHypothesis predictionValues="-0.2236 -0.1953 -0.1387 -0.0728 -0.021 -0.0601 -0.0278 0.0322 0.063 0.0928 0.062 0.0171 0.0293 -0.0137 -0.1104 -0.168 -0.1899">
            <LRDFeature positionX="17" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.562">
        <HistogramWeakHypothesis predictionValues="-0.2627 -0.1523 -0.2017 -0.1528 -0.1245 -0.0981 -0.0093 0.0181 0.0396 0.0415 0.0469 -0.0298 -0.1045 -0.1807 -0.2529 -0.2642 -0.0732">
            <LRDFeature positionX="4" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5771">
        <HistogramWeakHypothesis predictionValues="0.1177 0.1226 0.2144 0.1221 0.0625 0.0884 0.0078 -0.0254 -0.0767 -0.0669 -0.0327 -0.0405 0.0469 0.1724 0.1948 0.1465 0.1548">
            <LRDFeature positionX="9" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5684">
        <HistogramWeakHypothesis predictionValues="-0.3091 -0.2769 -0.1738 -0.1851 -0.1479 -0.0708 -0.0981 0.0576 0.0098 0.0913 0.0498 0.0112 0.0005 -0.0366 -0.0542 -0.0059 0.0137">
            <LRDFeature positionX="8" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5747">
        <HistogramWeakHypothesis predictionValues="-0.0938 -0.1304 -0.0938 -0.0322 0.0205 0.0649 0.0493 0.0298 -0.0488 0.0195 0.0264 -0.0225 -0.0742 -0.1943 -0.3027 -0.377 -0.4277">
            <LRDFeature positionX="15" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5884">
        <HistogramWeakHypothesis predictionValues="0.0957 0.1421 0.0718 0.0381 -0.0122 -0.0596 -0.0386 -0.0562 -0.0952 -0.0757 -0.0088 0.019 0.0903 0.1128 0.1211 0.2515 0.3042">
            <LRDFeature positionX="13" positionY="7" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5898">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.1616 -0.1841 -0.1113 -0.106 -0.0708 -0.0371 -0.0098 0.0938 0.0464 0.0293 0.0278 -0.0776 -0.1782 -0.2329 -0.1938 -0.2432">
            <LRDFeature positionX="18" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5947">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.1382 -0.1226 -0.0781 -0.0039 0.0723 0.0645 0.0269 0.0537 0.041 0.0547 0.0483 0.002 -0.0527 -0.1162 -0.1245 -0.1455">
            <LRDFeature positionX="2" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6313">
        <HistogramWeakHypothesis predictionValues="-0.2134 -0.3257 -0.2378 -0.1855 -0.1011 -0.0181 0.0635 0.0308 -0.0264 0.0103 0.0366 -0.0483 -0.1675 -0.2002 -0.249 -0.2549 -0.1177">
            <LRDFeature positionX="10" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6304">
        <HistogramWeakHypothesis predictionValues="0.3188 0.1616 0.0791 -0.0059 -0.0918 -0.0303 -0.062 -0.0093 -0.1509 -0.0293 -0.0327 0.0039 0.0098 0.0835 0.1011 0.0752 0.1001">
            <LRDFeature positionX="12" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6294">
        <HistogramWeakHypothesis predictionValues="0.0171 -0.0391 0.0562 0.0171 0.0127 -0.0073 -0.0386 -0.0503 -0.106 -0.0322 -0.0107 -0.0596 0.0737 0.1133 0.2065 0.1831 0.1519">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6333">
        <HistogramWeakHypothesis predictionValues="0.2207 0.0386 0.0024 -0.0078 0.0356 -0.0098 -0.1245 -0.0444 0.0361 0.0342 0.0435 0.0713 0.082 0.1611 0.2012 0.1172 0.2119">
            <LRDFeature positionX="6" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6284">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.1943 -0.1255 -0.0747 -0.0024 0.0039 0.0742 0.0581 0.127 0.0371 -0.0112 -0.021 -0.0039 -0.0815 -0.1108 -0.1011 -0.1821">
            <LRDFeature positionX="21" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6235">
        <HistogramWeakHypothesis predictionValues="-0.1743 -0.1411 -0.0879 -0.0605 -0.0396 -0.0269 0.0068 0.0352 0.0195 0.0747 0.0791 0.0303 0.0151 -0.0659 -0.0977 -0.1685 -0.311">
            <LRDFeature positionX="3" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.623">
        <HistogramWeakHypothesis predictionValues="-0.2563 -0.1934 -0.104 -0.0767 -0.0352 -0.019 -0.0469 0.0127 -0.0659 0.0786 0.0903 0.0693 0.0225 -0.0259 -0.1128 -0.147 -0.0811">
            <LRDFeature positionX="11" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6362">
        <HistogramWeakHypothesis predictionValues="-0.0737 0.1309 0.2539 0.21 0.1646 0.1099 0.0557 -0.0142 0.4424 -0.061 -0.0464 -0.0034 -0.0332 0.0029 0.0181 0.041 -0.1167">
            <LRDFeature positionX="0" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6416">
        <HistogramWeakHypothesis predictionValues="0.0454 -0.1802 -0.1421 -0.0596 -0.0659 -0.0278 -0.0342 -0.0117 -0.0669 0.083 0.0693 -0.0044 -0.1055 -0.1499 -0.2329 -0.2446 -0.127">
            <LRDFeature positionX="5" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.627">
        <HistogramWeakHypothesis predictionValues="-0.3911 -0.25 -0.104 -0.0552 -0.0898 0.0396 0.0474 0.0474 0.0352 0.0425 0.0215 0.0322 0.0322 0.0376 0.0356 -0.0024 -0.1157">
            <LRDFeature positionX="4" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6465">
        <HistogramWeakHypothesis predictionValues="-0.125 -0.1519 -0.0835 0.0049 -0.0537 -0.0801 -0.0225 0.0449 0.0327 0.0664 -0.0391 -0.1304 -0.1504 -0.1309 -0.0508 -0.0176 -0.0493">
            <LRDFeature positionX="15" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6421">
        <HistogramWeakHypothesis predictionValues="-0.0889 0.0132 0.0371 0.0615 0.0361 0.04 0.0195 0.0415 0.0371 0.0503 0.0103 0.0308 0.0435 0.0186 -0.0142 -0.0552 -0.2168">
            <LRDFeature positionX="11" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6763">
        <HistogramWeakHypothesis predictionValues="-0.1206 -0.0054 0.0596 -0.0059 -0.04 -0.0396 -0.0771 -0.1055 -0.0249 -0.0806 -0.0933 -0.0122 -0.0181 0.0981 0.0757 0.0303 -0.0791">
            <LRDFeature positionX="20" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6782">
        <HistogramWeakHypothesis predictionValues="-0.1934 -0.2168 -0.1489 -0.0728 0.0142 0.0537 0.0625 0.062 0.0469 0.0068 0.0503 0.0273 0.0322 -0.0503 -0.0571 -0.0693 -0.1445">
            <LRDFeature positionX="9" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6948">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.1372 -0.0596 0.0015 0.0322 0.0254 0.0366 0.0347 -0.0132 0.0298 0.0508 0.0137 -0.0273 -0.166 -0.2026 -0.3291 -0.4478">
            <LRDFeature positionX="5" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7061">
        <HistogramWeakHypothesis predictionValues="-0.3091 -0.1636 0.0283 0.04 0.1162 0.0581 -0.0503 -0.0474 0.2075 0.022 0.0498 0.0674 0.0649 -0.0313 0.0073 -0.0249 -0.1348">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7134">
        <HistogramWeakHypothesis predictionValues="-0.0396 0.0874 0.0864 0.0693 0.0254 -0.0254 -0.0264 -0.0566 -0.0952 -0.041 -0.0396 -0.0464 0.0391 0.126 0.1479 0.144 0.1445">
            <LRDFeature positionX="8" positionY="13" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7266">
        <HistogramWeakHypothesis predictionValues="0.1309 0.1582 0.0986 0.0493 0.0205 -0.0386 -0.0337 -0.0571 -0.0337 -0.0156 -0.0015 -0.0166 -0.0298 0.0576 0.124 0.2637 0.3032">
            <LRDFeature positionX="10" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7241">
        <HistogramWeakHypothesis predictionValues="-0.0918 -0.1689 -0.2734 -0.2153 -0.1719 -0.0879 -0.0273 0.0361 0.083 0.0327 0.0366 -0.0186 -0.1069 -0.1431 -0.1421 -0.2168 -0.2354">
            <LRDFeature positionX="15" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7314">
        <HistogramWeakHypothesis predictionValues="-0.0977 -0.1187 -0.0879 0.0171 0.0474 0.1147 -0.0234 -0.0342 -0.0391 -0.0488 -0.0283 0.0415 -0.0029 -0.0039 0.1099 0.0186 -0.1655">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7222">
        <HistogramWeakHypothesis predictionValues="0.1631 0.0688 0.0439 0.0303 0.0127 -0.0313 -0.0195 -0.0322 -0.0928 -0.0869 -0.0562 -0.0796 -0.0713 -0.0088 0.0542 0.124 0.1855">
            <LRDFeature positionX="0" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7358">
        <HistogramWeakHypothesis predictionValues="-0.3828 -0.0835 -0.0171 0.0479 0.0566 0.0347 0.001 -0.0532 -0.0273 -0.0049 -0.0654 -0.0415 -0.0625 -0.0454 -0.0825 -0.0972 -0.0215">
            <LRDFeature positionX="6" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7422">
        <HistogramWeakHypothesis predictionValues="-0.2466 -0.2954 -0.2949 -0.1274 -0.0566 0.0171 0.0542 0.0444 -0.0547 0.0376 0.0078 -0.0156 -0.0474 -0.127 -0.2236 -0.2339 -0.1304">
            <LRDFeature positionX="7" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7456">
        <HistogramWeakHypothesis predictionValues="-0.2319 -0.1147 -0.0669 -0.0376 0.0015 -0.0361 -0.0254 0.0156 0.0015 0.0947 0.0435 0.0679 0.0718 0.0605 -0.0986 -0.0239 -0.0684">
            <LRDFeature positionX="9" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7603">
        <HistogramWeakHypothesis predictionValues="-0.0493 0.2393 0.2852 0.1846 0.1123 0.0127 0.0044 -0.0557 -0.0537 -0.0649 -0.0229 0.0239 0.0718 0.0962 0.0854 0.0601 0.0664">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7573">
        <HistogramWeakHypothesis predictionValues="-0.0679 0.1387 0.084 0.0884 0.0381 0.0332 0.022 -0.0146 -0.1021 -0.0664 0.0068 -0.0137 0.0327 0.1763 0.2368 0.2656 0.1426">
            <LRDFeature positionX="6" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7422">
        <HistogramWeakHypothesis predictionValues="-0.1455 -0.3311 -0.2021 -0.1299 -0.0391 -0.0103 0.0332 0.0649 -0.0708 0.0498 0.0591 -0.0078 -0.0728 -0.1504 -0.1909 -0.3535 -0.1895">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7539">
        <HistogramWeakHypothesis predictionValues="-0.0596 -0.2461 -0.1738 -0.0747 -0.02 0.0464 0.0229 0.0347 -0.0005 0.0396 0.0415 -0.041 -0.1191 -0.1465 -0.21 -0.2251 -0.1694">
            <LRDFeature positionX="5" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.75">
        <HistogramWeakHypothesis predictionValues="-0.1758 -0.1724 -0.1729 -0.125 -0.1187 -0.0493 0.0234 0.0557 -0.0254 0.0508 0.0664 -0.0313 -0.0508 -0.167 -0.1597 -0.1704 -0.1733">
            <LRDFeature positionX="9" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7588">
        <HistogramWeakHypothesis predictionValues="0.0107 0.1128 0.0132 0.1021 0.0469 0.0581 0.0581 0.064 -0.0684 -0.0303 -0.0537 -0.0601 -0.0034 0.1001 0.166 0.1484 0.2241">
            <LRDFeature positionX="9" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7656">
        <HistogramWeakHypothesis predictionValues="0.0449 0.0234 0.0273 -0.0044 -0.0122 -0.043 -0.0562 -0.0957 0.064 -0.1123 -0.0728 -0.0576 -0.0361 -0.0508 -0.0117 0.0303 0.1235">
            <LRDFeature positionX="0" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7876">
        <HistogramWeakHypothesis predictionValues="-0.4136 -0.2246 -0.1636 -0.1157 -0.0654 -0.0356 -0.0459 0.0439 -0.0132 0.0698 0.0542 0.062 0.0327 -0.022 -0.084 -0.0098 0.0332">
            <LRDFeature positionX="7" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7788">
        <HistogramWeakHypothesis predictionValues="-0.0947 0.1069 0.083 0.0938 0.0239 -0.0425 -0.0649 -0.0479 -0.019 -0.0947 -0.0405 -0.0488 0.0107 0.0449 0.1118 0.2109 -0.042">
            <LRDFeature positionX="3" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7939">
        <HistogramWeakHypothesis predictionValues="-0.1621 -0.2847 -0.1729 -0.1265 -0.0503 -0.0566 -0.0054 0.1045 0.0156 0.0264 -0.0435 -0.0586 -0.0054 0.064 0.0933 0.1519 0.0156">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8037">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.2598 -0.2031 -0.1006 -0.0601 0.0112 0.0503 0.0269 -0.001 0.0566 0.0327 -0.0225 -0.0723 -0.1006 -0.2808 -0.3208 -0.2095">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8081">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.2393 -0.209 -0.1841 -0.0596 -0.0098 0.0552 0.0889 -0.0122 -0.0371 0.0093 -0.0767 -0.04 -0.0186 -0.1587 -0.1997 -0.0688">
            <LRDFeature positionX="17" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8228">
        <HistogramWeakHypothesis predictionValues="-0.1846 -0.1553 -0.1357 -0.1001 -0.0649 0.0112 -0.0371 0.0146 -0.0029 0.0391 0.0718 0.0405 -0.1309 -0.187 -0.1924 -0.1343 -0.0938">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8262">
        <HistogramWeakHypothesis predictionValues="-0.0259 0.0444 0.0522 0.0654 0.0581 -0.0381 -0.0635 -0.0698 -0.0654 -0.0591 -0.0513 -0.022 0.084 0.1548 0.1563 0.0439 -0.0698">
            <LRDFeature positionX="10" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8267">
        <HistogramWeakHypothesis predictionValues="0.083 0.3008 0.2344 0.1226 0.0698 -0.0815 -0.0498 -0.0327 -0.1006 -0.0356 -0.0352 0.0146 0.0518 0.1162 0.0747 0.0908 0.062">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8218">
        <HistogramWeakHypothesis predictionValues="-0.0698 -0.1802 -0.1567 -0.0791 -0.0176 -0.001 0.0698 0.0454 0.0854 0.0542 0.0024 -0.0273 0.0078 -0.0063 -0.1401 -0.1069 -0.1919">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8291">
        <HistogramWeakHypothesis predictionValues="-0.1377 -0.1572 -0.1064 -0.0181 0.0386 0.043 0.0825 0.0166 0.0767 -0.0249 -0.0449 -0.0684 -0.1353 -0.1084 -0.0664 -0.0918 -0.0518">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8364">
        <HistogramWeakHypothesis predictionValues="0.0718 0.2158 0.1211 0.0845 0.0688 -0.0176 -0.0459 -0.0796 -0.0513 -0.0596 -0.0127 0.0464 0.0522 0.0508 0.0186 0.0298 -0.0591">
            <LRDFeature positionX="8" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.856">
        <HistogramWeakHypothesis predictionValues="-0.145 -0.0166 -0.0972 -0.0361 0.0005 -0.0078 0.019 -0.0269 0.2817 -0.0381 0.0166 0.0122 -0.0093 -0.0415 -0.0601 -0.064 -0.1563">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8579">
        <HistogramWeakHypothesis predictionValues="0.1338 0.123 0.1196 0.02 -0.0088 -0.0449 -0.0532 -0.0596 -0.0605 -0.0288 -0.0352 -0.0034 0.0098 0.0513 0.1719 0.1255 0.2446">
            <LRDFeature positionX="7" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8501">
        <HistogramWeakHypothesis predictionValues="-0.1445 0.063 0.0977 0.0835 0.0776 0.0864 0.0645 0.0039 -0.062 -0.0449 -0.0444 -0.0879 -0.0747 -0.0347 -0.0083 0.0479 0.0513">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8496">
        <HistogramWeakHypothesis predictionValues="0.1792 -0.0532 -0.0527 -0.0298 -0.0972 -0.0352 0.0273 0.0522 -0.1929 0.0396 0.0581 0.0166 -0.0269 -0.0605 -0.1387 -0.1323 0.0195">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8599">
        <HistogramWeakHypothesis predictionValues="-0.0854 0.1123 0.1406 0.0952 0.0566 -0.042 -0.0234 -0.022 -0.1299 -0.0396 -0.0288 -0.0146 0.0342 0.1265 0.2124 0.2949 0.1514">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8716">
        <HistogramWeakHypothesis predictionValues="-0.0298 -0.1021 -0.0425 -0.0313 0.0015 0.022 0.0239 0.0532 0.0044 0.0317 0.0503 -0.0254 -0.0254 -0.1284 -0.1938 -0.2622 -0.3384">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8618">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.0698 -0.1426 -0.063 0.0415 0.0054 0.0435 0.0547 0.0513 0.0566 0.0195 -0.0195 -0.0254 -0.0474 -0.1221 -0.23 -0.2739">
            <LRDFeature positionX="0" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.876">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.127 -0.0366 -0.0991 -0.0562 0.0088 0.0264 0.0327 -0.0552 0.0322 0.0874 0.0552 0.061 0.0396 -0.0439 -0.0317 -0.2446">
            <LRDFeature positionX="15" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8931">
        <HistogramWeakHypothesis predictionValues="-0.0601 0.0381 0.1064 0.0313 0.0503 0.0264 -0.0068 -0.0483 0.2725 -0.0234 0.0068 0.0142 0.0513 0.0498 0.0166 0.0239 0.0156">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8853">
        <HistogramWeakHypothesis predictionValues="0.2529 0.1323 0.0518 -0.0195 -0.0244 -0.0078 -0.0581 -0.0586 -0.0864 -0.0591 -0.0664 -0.0103 0.0415 0.0146 0.0464 0.0488 0.1172">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8862">
        <HistogramWeakHypothesis predictionValues="0.1357 0.2178 0.1899 0.1475 0.1348 0.0957 0.0308 -0.041 0.0796 -0.0679 0.0166 0.103 0.1206 0.2041 0.1177 0.0527 0.0693">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9121">
        <HistogramWeakHypothesis predictionValues="-0.1807 -0.1787 -0.1836 -0.1084 -0.0825 -0.0547 -0.0308 0.0278 -0.0156 0.0444 0.0425 0.0317 -0.0259 -0.1182 -0.2339 -0.3237 -0.2837">
            <LRDFeature positionX="16" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9063">
        <HistogramWeakHypothesis predictionValues="-0.1602 0.0103 0.0327 0.0503 0.0298 -0.0146 0.0059 0.0352 0.0269 0.0586 0.0034 -0.0107 -0.0728 -0.2407 -0.293 -0.3062 -0.0454">
            <LRDFeature positionX="5" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8921">
        <HistogramWeakHypothesis predictionValues="-0.1309 -0.1104 0.0107 0.0474 0.0737 0.0649 0.043 0.0386 0.0063 0.0205 -0.02 -0.0664 -0.0591 -0.1113 -0.1611 -0.1299 -0.2471">
            <LRDFeature positionX="16" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9131">
        <HistogramWeakHypothesis predictionValues="-0.3735 -0.1372 -0.001 0.0415 0.062 0.0244 0.0005 -0.0186 -0.0483 -0.0205 -0.0845 -0.0938 -0.0605 -0.0425 -0.0264 0.0269 -0.0015">
            <LRDFeature positionX="6" positionY="1" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9297">
        <HistogramWeakHypothesis predictionValues="0.2417 0.1001 0.0381 -0.0063 0.0293 -0.0176 -0.0557 -0.0518 -0.0215 -0.0571 -0.0513 -0.0234 -0.0498 -0.0361 -0.0293 0.063 0.1567">
            <LRDFeature positionX="16" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9355">
        <HistogramWeakHypothesis predictionValues="0.2681 0.2402 0.1602 0.104 0.0098 -0.0269 0.0171 0.0054 -0.1211 -0.0176 -0.0366 -0.0767 0.002 0.0669 0.1553 0.2021 0.2651">
            <LRDFeature positionX="8" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9312">
        <HistogramWeakHypothesis predictionValues="0.1577 0.2319 0.1572 0.1118 0.0229 -0.0264 -0.0254 -0.0044 -0.0762 -0.0127 -0.0083 -0.0835 0.0098 0.0928 0.1753 0.1924 0.1616">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9321">
        <HistogramWeakHypothesis predictionValues="0.0352 0.0205 0.0669 0.0698 0.0444 -0.0371 -0.0269 -0.0142 -0.1353 -0.0469 -0.0127 0.0049 0.0513 0.1606 0.2505 0.3076 0.2339">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9321">
        <HistogramWeakHypothesis predictionValues="-0.2163 -0.1479 -0.1348 -0.0464 -0.0229 -0.0107 0.0493 0.0293 0.0688 0.0381 0.0537 -0.0122 0.0332 -0.0493 -0.209 -0.2178 -0.2197">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9385">
        <HistogramWeakHypothesis predictionValues="0.2632 0.1064 0.0698 0.0352 0.0132 -0.0381 -0.0337 -0.0503 -0.0537 -0.082 -0.0898 -0.0381 -0.0259 -0.0098 0.0459 0.0981 0.1211">
            <LRDFeature positionX="10" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9468">
        <HistogramWeakHypothesis predictionValues="-0.1128 0.0439 -0.0938 -0.1289 -0.1235 -0.1025 -0.0293 0.0371 -0.0088 0.0596 0.0068 -0.0132 -0.0879 -0.1602 -0.2871 -0.4014 -0.1245">
            <LRDFeature positionX="17" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9502">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.1064 -0.022 -0.0234 -0.0425 -0.0376 -0.0078 0.0806 0.0024 0.1147 -0.0444 -0.0576 -0.084 -0.0679 0.0127 0.0679 0.2241">
            <LRDFeature positionX="14" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9526">
        <HistogramWeakHypothesis predictionValues="-0.0015 -0.1558 -0.2358 -0.1177 -0.1011 -0.106 -0.0098 0.0884 -0.0137 0.0156 -0.0366 -0.0615 0.0107 -0.0024 0.1289 0.187 0.2041">
            <LRDFeature positionX="3" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9639">
        <HistogramWeakHypothesis predictionValues="-0.1738 -0.2129 -0.2715 -0.1807 -0.0791 -0.0073 0.0303 0.0483 -0.0181 0.0356 0.0425 -0.0078 -0.0259 -0.126 -0.1489 -0.2515 -0.0605">
            <LRDFeature positionX="6" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.958">
        <HistogramWeakHypothesis predictionValues="-0.2412 -0.0215 0.0156 0.0557 0.0474 0.0229 0.043 0.0088 -0.0654 0.02 0.0166 -0.0088 -0.0371 -0.0776 -0.1025 -0.1084 -0.1899">
            <LRDFeature positionX="8" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9614">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0459 -0.0342 -0.0806 -0.0005 0.0591 0.0264 0.0273 -0.022 0.1128 0.0518 0.0386 -0.0176 -0.1104 -0.1392 -0.0659 -0.0078">
            <LRDFeature positionX="7" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9707">
        <HistogramWeakHypothesis predictionValues="0.0464 -0.1973 -0.0859 -0.1074 -0.0952 -0.0601 0.0347 0.0498 -0.1128 0.0654 0.0303 0.0127 -0.0132 -0.1089 -0.207 -0.2012 -0.1421">
            <LRDFeature positionX="15" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9761">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.105 -0.1089 -0.0576 -0.001 0.0386 0.0464 0.0313 0.0479 0.0684 0.0024 0.002 -0.0132 -0.0518 -0.1348 -0.2705 -0.2573">
            <LRDFeature positionX="7" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9907">
        <HistogramWeakHypothesis predictionValues="0.0845 0.0127 -0.0098 -0.0464 -0.0625 -0.0698 -0.0479 -0.0142 -0.0068 0.0762 0.1367 0.1411 0.1226 0.0645 -0.0889 -0.1406 -0.1704">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9907">
        <HistogramWeakHypothesis predictionValues="0.25 0.1592 0.0498 0.0464 -0.0029 -0.0571 0.0522 -0.0776 0.0073 -0.0947 -0.0234 -0.0049 -0.0449 0.0015 0.0601 0.1079 0.1338">
            <LRDFeature positionX="19" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9946">
        <HistogramWeakHypothesis predictionValues="0.0596 0.103 0.0942 0.083 0.1006 0.0815 0.0576 -0.0278 -0.0825 -0.0869 -0.0713 -0.0708 -0.0522 -0.0376 -0.0391 -0.0034 0.1289">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0039">
        <HistogramWeakHypothesis predictionValues="0.105 0.2168 0.1294 -0.0327 -0.0728 -0.0366 0.0195 0.0166 -0.0352 0.0176 -0.0259 0.0415 0.0264 0.0137 0.0713 0.1001 0.0537">
            <LRDFeature positionX="12" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0151">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0381 0.0405 0.084 0.021 -0.0225 -0.0356 -0.0103 -0.0957 -0.0176 -0.0381 -0.0088 0.0747 0.1646 0.2798 0.2959 0.1821">
            <LRDFeature positionX="4" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0298">
        <HistogramWeakHypothesis predictionValues="-0.3745 -0.2158 -0.2051 -0.1733 -0.1191 -0.0254 0.0464 0.0166 0 0.0176 0.04 -0.0234 -0.0742 -0.2178 -0.2383 -0.1841 -0.1265">
            <LRDFeature positionX="11" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0332">
        <HistogramWeakHypothesis predictionValues="-0.3027 -0.2358 -0.1528 -0.0093 -0.0142 -0.0039 0.0156 0.0308 -0.0376 0.0723 0.0288 0.0269 0.041 -0.0439 -0.1382 -0.2031 -0.2148">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.043">
        <HistogramWeakHypothesis predictionValues="0.0059 -0.0112 0.104 0.043 0.0347 0.0142 0.0244 -0.0293 -0.0254 -0.0513 -0.0293 -0.0464 0.0566 0.1895 0.1807 0.0342 0.0386">
            <LRDFeature positionX="9" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0308">
        <HistogramWeakHypothesis predictionValues="0.1465 0.106 0.1128 0.124 0.0386 -0.0659 -0.0469 -0.0381 -0.0552 -0.0391 0.0137 -0.043 0.0596 0.0752 0.0894 0.1445 0.0073">
            <LRDFeature positionX="7" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0337">
        <HistogramWeakHypothesis predictionValues="-0.1968 -0.0728 -0.1372 -0.0342 0.0088 0.0972 0.0322 -0.0298 0.02 -0.021 0.0449 0.0171 -0.0146 -0.0493 -0.1855 -0.1978 -0.1548">
            <LRDFeature positionX="1" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.04">
        <HistogramWeakHypothesis predictionValues="-0.2671 -0.1753 -0.1641 -0.1187 -0.0439 -0.0342 0.0645 0.0532 -0.0933 0.0244 0.0386 -0.0356 -0.0239 -0.0605 -0.1045 -0.0771 -0.0894">
            <LRDFeature positionX="13" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0352">
        <HistogramWeakHypothesis predictionValues="-0.061 -0.0903 -0.0952 -0.1016 -0.1069 -0.0693 -0.0635 -0.0073 0.0552 0.0342 0.0498 0.0425 -0.0542 -0.1646 -0.2783 -0.1714 -0.2017">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0493">
        <HistogramWeakHypothesis predictionValues="-0.2505 -0.0864 -0.0522 0.0615 0.0874 0.0015 -0.0078 -0.0552 -0.1665 -0.0332 -0.0303 -0.0278 0.02 0.1426 0.1353 0.0879 0.0322">
            <LRDFeature positionX="6" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0459">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.2104 -0.1973 -0.1543 -0.0723 0.0088 0.0317 0.0435 0.0234 0.0508 0.0239 -0.0269 -0.0879 -0.1372 -0.2417 -0.0762 -0.0874">
            <LRDFeature positionX="5" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0591">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.1909 -0.1587 -0.144 -0.0464 -0.0068 0.0713 0.0557 -0.0669 0.0498 0.0229 -0.0439 -0.0601 -0.0469 -0.1206 -0.1563 -0.1865">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.062">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.2134 -0.2549 -0.1128 -0.1016 -0.0503 -0.0493 -0.0283 -0.0273 0.0303 0.0508 0.041 0.0254 -0.0049 -0.0933 -0.2686 -0.2881">
            <LRDFeature positionX="5" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0396">
        <HistogramWeakHypothesis predictionValues="-0.0967 -0.041 0.0049 0.0313 0.0142 0.0649 0.0005 0.0576 0.0186 0.0566 0.0234 0.0513 0.04 0.0166 0.0234 -0.0298 -0.2012">
            <LRDFeature positionX="0" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0684">
        <HistogramWeakHypothesis predictionValues="-0.019 -0.0195 -0.104 -0.1016 -0.0898 -0.0557 0.0244 -0.0962 0.0503 -0.0938 0.0269 0.0542 0.0771 0.083 -0.0532 -0.0347 -0.0986">
            <LRDFeature positionX="16" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0791">
        <HistogramWeakHypothesis predictionValues="-0.1304 0.0615 0.0669 0.0132 -0.0415 -0.0352 -0.0723 -0.1001 0.0547 -0.123 -0.0732 -0.0337 -0.0127 0.0444 0.0669 0.0703 -0.0239">
            <LRDFeature positionX="1" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1001">
        <HistogramWeakHypothesis predictionValues="0.125 0.1172 0.1973 0.1094 0.0308 -0.0371 -0.0591 -0.0146 -0.0034 0.0083 0.0322 -0.0024 0.0073 0.0132 -0.0405 -0.1841 -0.4204">
            <LRDFeature positionX="6" positionY="7" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1104">
        <HistogramWeakHypothesis predictionValues="0.0532 0.2583 0.1079 0.0986 0.0933 0.0156 0.0078 -0.0352 -0.0864 -0.0366 -0.0186 -0.0059 0.0615 0.1206 0.1885 0.2881 0.1821">
            <LRDFeature positionX="5" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1064">
        <HistogramWeakHypothesis predictionValues="-0.2603 -0.207 -0.168 -0.0649 -0.0479 -0.0322 0.002 0.0469 0.0889 0.0732 0.0195 0.0249 0.0068 -0.0029 -0.0386 -0.1543 -0.2407">
            <LRDFeature positionX="16" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1001">
        <HistogramWeakHypothesis predictionValues="-0.0776 -0.0366 -0.0269 0.0049 0.0308 -0.0005 0.0488 0.0337 0.0332 0.1001 0.0435 0.0659 0.0693 0.0293 -0.0225 -0.021 -0.1577">
            <LRDFeature positionX="15" positionY="15" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1113">
        <HistogramWeakHypothesis predictionValues="-0.2202 -0.2246 -0.145 -0.0391 0.0195 -0.0078 0.0122 0.0391 0.0254 0.0088 0.0444 0.0313 0.0337 -0.0981 -0.1455 -0.1689 -0.1387">
            <LRDFeature positionX="17" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1245">
        <HistogramWeakHypothesis predictionValues="-0.2837 -0.2373 -0.1167 -0.0527 -0.0034 0.043 0.02 0.0112 0.0103 0.0098 0.0566 0.0547 -0.0029 -0.0127 -0.0273 -0.0269 -0.1113">
            <LRDFeature positionX="7" positionY="17" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1182">
        <HistogramWeakHypothesis predictionValues="0.0747 -0.1465 -0.1226 -0.1362 -0.0532 -0.083 -0.0459 0.0244 0.0391 0.0625 -0.0142 -0.0786 -0.0659 -0.1191 -0.0884 -0.1094 -0.0796">
            <LRDFeature positionX="4" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1392">
        <HistogramWeakHypothesis predictionValues="0.1147 -0.0225 0.0225 0.0181 0.042 0.0254 -0.0093 -0.0166 -0.0181 -0.0391 -0.0601 -0.0679 -0.0835 0.022 0.082 0.1523 0.2817">
            <LRDFeature positionX="7" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1333">
        <HistogramWeakHypothesis predictionValues="0.1567 0.0806 0.0415 0.019 -0.0063 -0.0737 -0.0747 -0.042 -0.0996 -0.0229 -0.0571 -0.0098 0.002 0.0171 0.0674 0.063 0.1626">
            <LRDFeature positionX="11" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1426">
        <HistogramWeakHypothesis predictionValues="0.0366 0.0249 0.0415 0.0137 -0.0117 -0.021 -0.0293 -0.0786 -0.0806 -0.1245 -0.0601 -0.0112 -0.001 0.0752 0.1006 0.0151 -0.0957">
            <LRDFeature positionX="0" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1606">
        <HistogramWeakHypothesis predictionValues="-0.2422 -0.27 -0.3037 -0.1406 -0.0796 -0.0229 0.0103 0.0049 0.0288 0.0083 0.0386 0.0547 -0.0186 -0.1113 -0.1982 -0.0967 -0.1631">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1709">
        <HistogramWeakHypothesis predictionValues="-0.0815 -0.104 -0.0596 0.0337 0.0581 0.0547 0.0566 0.0093 -0.1113 -0.0396 -0.0635 -0.019 0.0449 0.0718 0.2051 0.1509 0.2095">
            <LRDFeature positionX="15" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1626">
        <HistogramWeakHypothesis predictionValues="-0.3564 -0.1865 -0.0273 0.0298 -0.0293 -0.0552 0.0415 0.0708 0.062 0.0547 0.0098 -0.0449 -0.0264 -0.0537 -0.0884 -0.1626 -0.3066">
            <LRDFeature positionX="8" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1714">
        <HistogramWeakHypothesis predictionValues="-0.103 -0.0928 0.1157 0.0952 0.1006 0.0137 0.0415 -0.0024 -0.0928 -0.0625 -0.0254 -0.04 0.0073 0.1221 0.105 0.1318 0.1509">
            <LRDFeature positionX="13" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1855">
        <HistogramWeakHypothesis predictionValues="-0.2031 -0.1943 -0.2178 -0.0981 0.0044 0.0156 0.0146 -0.0244 0.2485 0.0078 0.0049 0.0005 -0.0342 -0.021 -0.0605 -0.0757 -0.0474">
            <LRDFeature positionX="11" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1851">
        <HistogramWeakHypothesis predictionValues="-0.1255 -0.2207 -0.1694 -0.1567 -0.0557 -0.0039 0.0151 -0.0195 -0.0264 0.0005 0.0142 0.0835 0.0439 -0.0791 -0.1079 -0.1694 -0.0781">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1685">
        <HistogramWeakHypothesis predictionValues="0.0151 -0.0864 -0.1885 -0.126 -0.0742 -0.0547 0.0132 0.0361 0.0464 0.0171 0.0454 -0.0586 -0.104 -0.1543 -0.1978 -0.1855 -0.2891">
            <LRDFeature positionX="13" positionY="17" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1738">
        <HistogramWeakHypothesis predictionValues="-0.1924 -0.1021 -0.0552 0.0332 0.0747 0.0186 -0.0229 0.0073 0.0225 0.0498 0.0088 0.0063 0.0415 0.021 -0.0742 -0.1001 -0.2314">
            <LRDFeature positionX="6" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1948">
        <HistogramWeakHypothesis predictionValues="0.001 -0.0317 0.0044 -0.0049 0.0029 0.0503 0.0337 0.0757 -0.0332 0.0117 -0.0103 -0.0034 -0.1138 -0.1074 -0.3311 -0.3452 -0.3354">
            <LRDFeature positionX="5" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1782">
        <HistogramWeakHypothesis predictionValues="-0.1021 0.0151 0.0215 0.0327 0.0474 0.0264 0.0283 -0.002 0.064 0.0332 0.0234 0.1021 0.0449 0.0352 0.0547 -0.0376 -0.1074">
            <LRDFeature positionX="19" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1963">
        <HistogramWeakHypothesis predictionValues="0.0713 0.0186 -0.0068 0 0.0039 -0.0186 -0.0889 -0.0933 -0.0049 -0.1113 -0.0337 -0.0791 0.0029 -0.0151 -0.0083 -0.0054 0.1353">
            <LRDFeature positionX="21" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2104">
        <HistogramWeakHypothesis predictionValues="0.1436 0.1045 0.1138 0.0601 -0.0796 -0.0488 -0.0093 -0.0361 -0.0015 0.0083 -0.0239 -0.0093 -0.0122 0.022 0.0801 0.0938 0.2666">
            <LRDFeature positionX="5" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2046">
        <HistogramWeakHypothesis predictionValues="-0.2852 -0.084 -0.0615 0.0151 0.0815 0.0674 -0.0054 0.0117 -0.0625 0.019 -0.0039 0.0483 0.0786 0.0405 -0.064 -0.1021 -0.1484">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2046">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.1279 -0.1016 -0.0112 -0.0337 -0.0049 -0.0005 0.0508 0.0112 0.082 0.0649 0.0605 0.0063 -0.0063 -0.02 -0.0635 -0.0469">
            <LRDFeature positionX="7" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2158">
        <HistogramWeakHypothesis predictionValues="0.1382 0.1426 0.0527 0.0293 -0.0068 -0.0361 -0.0952 -0.0771 0.0229 -0.0288 0.0156 0.0093 0.0532 0.0713 0.0986 0.1064 0.1094">
            <LRDFeature positionX="2" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2139">
        <HistogramWeakHypothesis predictionValues="0.1963 0.085 -0.0024 0.0103 0.0225 -0.0225 -0.0669 -0.0693 -0.1221 -0.0713 -0.0464 0 0.0396 0.002 0.04 0.0654 0.1421">
            <LRDFeature positionX="18" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2148">
        <HistogramWeakHypothesis predictionValues="-0.1528 0.0269 0.0796 0.0229 -0.0078 -0.0176 -0.0288 -0.0957 -0.0391 -0.1309 -0.082 -0.0674 -0.0391 -0.0107 0.0879 0.0576 -0.0601">
            <LRDFeature positionX="20" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2383">
        <HistogramWeakHypothesis predictionValues="0.2686 0.127 0.0688 0.0361 -0.0483 -0.0215 -0.0171 -0.0054 -0.0537 -0.0005 -0.02 -0.0225 -0.0566 0.0098 0.1123 0.1035 0.0972">
            <LRDFeature positionX="12" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2378">
        <HistogramWeakHypothesis predictionValues="0.1021 0.1509 0.106 -0.0024 -0.0864 -0.0376 -0.0557 -0.0381 -0.0322 0.0117 0.0249 0.0527 0.021 0.0259 0.0352 0.0166 -0.1304">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2134">
        <HistogramWeakHypothesis predictionValues="-0.0483 0.0146 -0.002 0.0366 0.0532 0.0249 0.0308 -0.1304 -0.0181 -0.1426 0.0034 0.0737 0.0713 0.0093 -0.0166 -0.0684 -0.1968">
            <LRDFeature positionX="5" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2568">
        <HistogramWeakHypothesis predictionValues="-0.187 -0.4326 -0.2925 -0.1113 0.0068 0.0396 0.0142 0.0093 -0.0156 0.021 0.0117 0.0132 -0.0015 -0.1055 -0.2227 -0.3252 -0.1802">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2334">
        <HistogramWeakHypothesis predictionValues="0.0864 0.0186 0.0391 0.0547 0.0571 0.083 0.062 0.0308 -0.0317 -0.0571 -0.0503 -0.0889 -0.0747 -0.0532 0.0234 0.0688 0.021">
            <LRDFeature positionX="8" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2485">
        <HistogramWeakHypothesis predictionValues="0.0024 0.083 0.0806 0.0498 -0.0537 -0.0581 -0.0581 -0.0649 -0.0742 -0.0479 -0.064 -0.0327 0.0049 0.0503 0.0615 0.0835 0.0361">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2515">
        <HistogramWeakHypothesis predictionValues="-0.0747 -0.0845 0.0156 0.0693 -0.0073 -0.0859 -0.0356 -0.0718 0.0137 -0.0947 -0.0146 -0.0254 0.0308 0.0542 0.0322 0.1069 0.0444">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2568">
        <HistogramWeakHypothesis predictionValues="0.063 0.1694 0.0908 0.0679 0.0298 -0.0513 -0.0313 -0.0049 -0.0459 -0.0273 -0.0205 -0.0732 0.041 0.126 0.1172 0.0684 0.209">
            <LRDFeature positionX="11" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2559">
        <HistogramWeakHypothesis predictionValues="0.1489 0.2178 0.312 0.1157 -0.0259 -0.0361 -0.0381 -0.0112 -0.0962 -0.0249 -0.0288 0.0234 0.0571 0.062 0.0933 0.1748 0.0234">
            <LRDFeature positionX="17" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2554">
        <HistogramWeakHypothesis predictionValues="0.0732 0.1777 0.1479 0.146 0.0942 0.0039 0.0161 -0.0239 -0.1309 -0.0542 -0.0415 -0.0317 0.0537 0.0303 0.0044 -0.0161 -0.1089">
            <LRDFeature positionX="11" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2593">
        <HistogramWeakHypothesis predictionValues="-0.0317 -0.1475 -0.1201 -0.0737 0.0059 -0.0005 0.0098 -0.0122 0.0444 0.0591 0.0537 0.0254 0.0195 -0.1206 -0.1465 -0.1294 -0.1899">
            <LRDFeature positionX="2" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2651">
        <HistogramWeakHypothesis predictionValues="0.2388 -0.002 -0.0317 0.0356 -0.0098 -0.0083 -0.0015 -0.0952 -0.0054 -0.0732 0.0376 0.0386 0.0933 0.0034 -0.1143 -0.0166 0.041">
            <LRDFeature positionX="0" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.271">
        <HistogramWeakHypothesis predictionValues="0.0024 0.0537 0.0508 0.0908 0.0483 -0.0278 -0.019 -0.0278 -0.0732 -0.0381 -0.0483 -0.0708 0.0381 0.0835 0.1689 0.1504 0.0991">
            <LRDFeature positionX="12" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2803">
        <HistogramWeakHypothesis predictionValues="0.1099 0.1079 0.0669 0.0146 0.0059 -0.0474 -0.0698 -0.0684 -0.0835 -0.0771 -0.0664 0.021 0.0034 0.0815 0.0239 0.0273 0.0967">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2852">
        <HistogramWeakHypothesis predictionValues="-0.2837 -0.1426 -0.0894 -0.1211 -0.0649 -0.0518 0.0068 -0.0215 0 0.0381 0.0718 0.0469 0.0425 -0.0083 -0.0073 -0.0195 0.0137">
            <LRDFeature positionX="9" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2891">
        <HistogramWeakHypothesis predictionValues="0.0884 0.209 0.1104 0.1279 0.0293 -0.0288 -0.0186 -0.0488 -0.1108 -0.0132 -0.0283 -0.0254 0.0591 0.0688 0.1299 0.1304 0.0776">
            <LRDFeature positionX="12" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2891">
        <HistogramWeakHypothesis predictionValues="0.1665 0.1118 0.0566 0.04 0.0308 -0.0083 -0.0352 -0.0327 -0.0933 -0.0693 -0.0669 -0.0703 -0.0352 -0.0459 0.0059 0.0723 0.1157">
            <LRDFeature positionX="11" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.292">
        <HistogramWeakHypothesis predictionValues="0.2432 0.1255 0.1206 -0.0522 0.0425 -0.0381 -0.0366 -0.0737 0.0293 -0.0532 -0.0352 0.0127 0.0137 -0.0176 -0.0024 -0.0127 0.1108">
            <LRDFeature positionX="1" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2773">
        <HistogramWeakHypothesis predictionValues="-0.1182 -0.2207 -0.231 -0.1592 -0.1147 -0.0928 -0.0361 0.0151 0.0889 0.0415 0.0146 0.0044 -0.0303 -0.1118 -0.2114 -0.2305 -0.0288">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2856">
        <HistogramWeakHypothesis predictionValues="-0.2344 -0.1626 -0.082 -0.0522 -0.0308 -0.0308 -0.0044 0.0547 0.0527 0.0791 0.0366 -0.0264 0.0063 -0.0513 -0.0693 -0.0557 -0.1719">
            <LRDFeature positionX="17" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.293">
        <HistogramWeakHypothesis predictionValues="0.1812 0.188 0.1538 0.0859 0.0308 -0.0273 -0.0063 -0.0103 -0.0967 -0.042 -0.0479 -0.041 0.0571 0.0615 0.147 0.21 0.0239">
            <LRDFeature positionX="11" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3003">
        <HistogramWeakHypothesis predictionValues="0.189 0.0352 0.0708 0.0571 0.0405 0.0327 0.0098 -0.0293 0.0317 -0.0649 -0.0859 -0.0879 -0.0581 -0.0205 0.0332 0.1104 0.0176">
            <LRDFeature positionX="6" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2866">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.2183 -0.1655 -0.1294 -0.0522 0.0088 0.0474 0.0205 0.0127 0.0649 0.0171 -0.0366 -0.0811 -0.1284 -0.1265 -0.1357 -0.021">
            <LRDFeature positionX="15" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3042">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.2207 -0.1494 -0.0537 -0.0254 -0.0488 0.0117 0.0112 0.0044 0.042 0.0718 0.0303 0.0269 -0.0562 -0.1362 -0.0898 -0.125">
            <LRDFeature positionX="17" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3086">
        <HistogramWeakHypothesis predictionValues="0.0674 0.2373 0.1665 0.0776 0.019 -0.0308 -0.042 0.0005 -0.0254 -0.0029 -0.0137 -0.0815 0.0229 0.1177 0.1353 0.1943 0.0703">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2959">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.2349 -0.0806 -0.0269 -0.0474 0.022 0.0767 0.0581 -0.0073 0.02 0.0073 0.0327 0.0063 -0.0444 -0.1436 -0.1777 -0.1528">
            <LRDFeature positionX="18" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3086">
        <HistogramWeakHypothesis predictionValues="-0.1147 -0.0508 -0.1006 -0.0591 -0.0771 -0.0439 -0.0342 0.0742 0.0767 0.0869 -0.0381 -0.0625 -0.0776 -0.0483 0.0469 0.0103 0.0439">
            <LRDFeature positionX="19" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3091">
        <HistogramWeakHypothesis predictionValues="-0.3691 -0.1743 -0.2148 -0.0952 0.0112 0.0044 0.0454 0.062 0.0571 0.0259 -0.0083 -0.0864 -0.0806 0.0181 -0.0381 -0.0146 -0.0654">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3101">
        <HistogramWeakHypothesis predictionValues="0.0991 0.0186 -0.0635 -0.084 0.001 -0.0142 0.0146 0.0469 0.0127 -0.0591 0.0723 0.0952 0.1353 0.0488 0.0869 -0.0444 0.0005">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3218">
        <HistogramWeakHypothesis predictionValues="0.043 0.2158 0.1836 0.147 0.0752 0.0562 -0.0156 -0.021 -0.083 -0.0142 -0.0234 -0.0244 0.0239 0.0913 0.104 0.2275 0.2393">
            <LRDFeature positionX="13" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3276">
        <HistogramWeakHypothesis predictionValues="0.0957 0.165 0.1147 0.0742 0.0176 -0.0117 -0.042 -0.0732 -0.1133 -0.0498 -0.0361 -0.0347 -0.019 0.0264 0.0391 0.0225 -0.0308">
            <LRDFeature positionX="9" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3398">
        <HistogramWeakHypothesis predictionValues="0.1362 0.1489 0.085 0.0664 0.02 -0.0225 -0.0127 -0.0376 -0.1045 -0.0356 0.0156 0.0107 0.0771 0.1152 0.1953 0.3086 0.2402">
            <LRDFeature positionX="18" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3423">
        <HistogramWeakHypothesis predictionValues="0.146 0.1255 0.1572 0.0659 0.0122 -0.0317 -0.0078 -0.0039 -0.0615 -0.041 -0.0215 -0.041 0.0283 0.1196 0.1479 0.1455 0.2109">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3423">
        <HistogramWeakHypothesis predictionValues="-0.1191 -0.1182 -0.1177 -0.0908 -0.1343 -0.064 -0.0063 0.0454 -0.0122 0.0479 0.0249 0.0264 0.0435 0.0176 -0.0054 -0.0957 -0.1519">
            <LRDFeature positionX="7" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3569">
        <HistogramWeakHypothesis predictionValues="0.104 0.0098 0.0059 -0.0581 -0.0034 -0.0068 -0.0469 -0.0547 -0.0186 -0.0781 -0.0752 -0.043 0 -0.0479 0.0059 -0.0088 0.1245">
            <LRDFeature positionX="19" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3599">
        <HistogramWeakHypothesis predictionValues="0.0776 0.0269 0.0132 -0.0098 -0.0425 -0.0464 -0.084 -0.0889 -0.0195 -0.0527 -0.0249 -0.0015 0.0195 0.0693 0.0962 0.1221 0.2036">
            <LRDFeature positionX="18" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3516">
        <HistogramWeakHypothesis predictionValues="-0.2935 -0.1177 -0.0474 -0.0273 -0.02 0.0278 0.0371 -0.001 -0.0347 0.0581 0.04 0.0264 0.0532 0.0439 0.0098 -0.0396 -0.1099">
            <LRDFeature positionX="14" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3682">
        <HistogramWeakHypothesis predictionValues="-0.2124 -0.0146 0.0557 0.0405 0.0225 0.0127 0.0005 0.002 -0.0454 0.0063 -0.0347 -0.022 -0.1069 -0.0845 -0.0874 -0.1162 -0.2412">
            <LRDFeature positionX="5" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3687">
        <HistogramWeakHypothesis predictionValues="-0.0791 0.0967 0.0313 0.0503 0.0635 0.0366 0.0244 -0.0674 0.0347 -0.0527 0.0161 -0.0337 0.0317 0.0083 -0.0947 -0.2236 -0.2378">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3916">
        <HistogramWeakHypothesis predictionValues="-0.0166 0.0337 0.0981 0.0703 0.0151 -0.0142 -0.0254 -0.0093 -0.0845 -0.0166 -0.0122 -0.0332 0.04 0.0898 0.1426 0.2793 0.3696">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3999">
        <HistogramWeakHypothesis predictionValues="-0.3706 -0.2031 -0.1123 -0.1069 -0.021 0.0317 0.0264 0.0103 0.0493 0.0313 0.0322 -0.0381 -0.0229 -0.0151 -0.0024 0.0278 0.2324">
            <LRDFeature positionX="3" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3892">
        <HistogramWeakHypothesis predictionValues="-0.0972 -0.2085 -0.0884 -0.0728 -0.0063 0.0205 0.0317 0.02 0.083 0.0283 0.0161 0.019 0.0176 -0.0459 -0.1069 -0.2061 -0.2798">
            <LRDFeature positionX="5" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4106">
        <HistogramWeakHypothesis predictionValues="-0.1553 -0.0254 -0.0259 0.0552 0.0376 0.0322 -0.0112 0.1162 0.0278 -0.0132 -0.0361 -0.0884 -0.0835 -0.0122 0.0127 0.0396 -0.0093">
            <LRDFeature positionX="5" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4155">
        <HistogramWeakHypothesis predictionValues="0.0356 0.104 0.0859 0.0459 0.0332 -0.0356 -0.0059 -0.021 -0.0864 -0.0386 -0.0308 -0.0024 0.0435 0.1445 0.2227 0.188 0.1792">
            <LRDFeature positionX="4" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4082">
        <HistogramWeakHypothesis predictionValues="0.1084 0.0132 -0.0103 -0.0352 -0.043 -0.0679 0.0034 0.041 -0.0933 0.1099 0.0347 0.0059 -0.0234 -0.0972 -0.0146 0.0303 0.1138">
            <LRDFeature positionX="8" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4019">
        <HistogramWeakHypothesis predictionValues="0.0044 0.0347 0.0522 0.0908 -0.0088 -0.0723 -0.0791 -0.1006 -0.043 -0.041 -0.1045 -0.0098 0.0063 0.064 0.0151 0.0796 0.0771">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4072">
        <HistogramWeakHypothesis predictionValues="-0.103 0.0923 0.0654 -0.0117 -0.0508 -0.0371 -0.0537 -0.0103 -0.0337 0.0229 0.0449 0.1157 0.0972 0.0234 -0.1338 -0.0811 -0.0479">
            <LRDFeature positionX="9" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3999">
        <HistogramWeakHypothesis predictionValues="-0.1406 -0.1309 -0.0356 -0.0063 -0.0137 0.021 0.0527 0.0459 0.0229 0.061 0.0645 0.0498 -0.001 -0.0244 -0.0254 -0.0439 -0.1987">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4063">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.0195 -0.0972 -0.1353 -0.1177 -0.0659 -0.0356 0.0278 0.0288 0.0527 0.0298 0.0581 -0.0186 -0.0781 -0.1606 -0.1387 -0.0811">
            <LRDFeature positionX="2" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4336">
        <HistogramWeakHypothesis predictionValues="-0.165 -0.0879 -0.126 0.0132 0.042 0.0078 0.0151 0.0078 -0.0322 -0.0322 -0.0601 -0.0337 0.1069 0.2134 0.2671 0.1738 -0.001">
            <LRDFeature positionX="17" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4434">
        <HistogramWeakHypothesis predictionValues="0.1338 0.1724 0.0679 0.085 0.0142 -0.0229 -0.0166 -0.0107 -0.0308 -0.0112 -0.0205 -0.0366 -0.0073 -0.0078 0.1079 0.2388 0.2778">
            <LRDFeature positionX="3" positionY="12" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4385">
        <HistogramWeakHypothesis predictionValues="-0.0845 0.0542 0.1104 0.1177 0.0513 0.0044 -0.0288 -0.0537 -0.0698 -0.0376 -0.0278 -0.0005 0.0542 0.1528 0.209 0.1631 0.0024">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4404">
        <HistogramWeakHypothesis predictionValues="-0.0215 -0.1108 -0.1392 -0.0713 -0.0469 -0.064 -0.019 0.0146 0.0327 0.043 0.0371 0.0068 -0.0503 -0.0903 -0.2212 -0.1787 -0.3369">
            <LRDFeature positionX="16" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.457">
        <HistogramWeakHypothesis predictionValues="0.1841 0.167 0.1714 0.0234 -0.0298 -0.0435 -0.0317 -0.0161 -0.0669 -0.0107 -0.0117 0.0039 -0.0122 0.002 -0.0132 0.0669 0.0483">
            <LRDFeature positionX="7" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4443">
        <HistogramWeakHypothesis predictionValues="-0.0029 -0.0293 -0.0444 -0.0156 -0.0684 -0.0654 -0.0435 0.0347 0.0967 0.0596 -0.0239 -0.0571 -0.0493 -0.0439 -0.1704 -0.1172 -0.0249">
            <LRDFeature positionX="21" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4316">
        <HistogramWeakHypothesis predictionValues="-0.1563 -0.2578 -0.2397 -0.1743 -0.0981 -0.0107 0.0649 0.0493 -0.0352 0.021 -0.0518 -0.0483 -0.021 -0.0205 -0.0688 -0.041 0.2212">
            <LRDFeature positionX="16" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4429">
        <HistogramWeakHypothesis predictionValues="-0.0479 0.0405 -0.1079 -0.0938 -0.1631 -0.1079 -0.0308 0.0283 0.0615 0.0186 0.0396 -0.0142 -0.0356 -0.1104 -0.2485 -0.1563 -0.2075">
            <LRDFeature positionX="0" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4517">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.1895 -0.2271 -0.1113 -0.0352 0.0586 0.0278 0.0239 0.0322 -0.0059 0.0024 -0.0005 -0.0796 -0.1602 -0.1689 -0.1621 -0.2446">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4585">
        <HistogramWeakHypothesis predictionValues="0.0308 0.0986 0.0386 0.0469 -0.0146 -0.0698 -0.0854 -0.0796 0.0239 -0.0537 -0.0288 -0.0244 -0.0029 0.0161 0.019 0.0454 0.1748">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4824">
        <HistogramWeakHypothesis predictionValues="0.1616 0.2051 0.1606 0.0732 0.0063 -0.0215 -0.0679 -0.0103 -0.0796 0.0078 0.0464 0.0522 0.0093 0.0762 0.0215 0.0068 -0.0508">
            <LRDFeature positionX="7" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4697">
        <HistogramWeakHypothesis predictionValues="-0.0352 -0.0361 0.0005 -0.0127 -0.0889 -0.0615 0.0024 0.0288 -0.022 0.0825 0.0283 -0.0356 -0.0723 -0.1128 -0.1577 -0.2144 -0.1914">
            <LRDFeature positionX="5" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4858">
        <HistogramWeakHypothesis predictionValues="0.1167 0.1187 0.0732 0.0972 0.0693 -0.0806 -0.0425 -0.0127 -0.0513 0.0298 -0.0215 -0.0352 -0.0142 0.0439 0.1084 0.126 0.0283">
            <LRDFeature positionX="11" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4746">
        <HistogramWeakHypothesis predictionValues="-0.0127 -0.1558 -0.1035 -0.0396 -0.0063 0.0518 0.0645 0.0259 -0.0078 -0.0117 0.022 0.0078 -0.0454 -0.1099 -0.188 -0.1865 -0.2427">
            <LRDFeature positionX="2" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4751">
        <HistogramWeakHypothesis predictionValues="-0.1318 -0.2622 -0.1694 -0.0835 -0.0469 0.0029 0.0308 0.0586 -0.0527 0.0303 0.0234 0.0039 -0.0522 -0.1245 -0.1938 -0.1616 -0.1533">
            <LRDFeature positionX="10" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4907">
        <HistogramWeakHypothesis predictionValues="0.2568 0.1802 0.0938 0.041 0.0269 0.063 0.0244 -0.0537 -0.0317 -0.0586 -0.0615 -0.084 -0.0459 -0.0103 0.022 0.0449 0.0229">
            <LRDFeature positionX="4" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4893">
        <HistogramWeakHypothesis predictionValues="-0.0605 -0.019 0.0381 0.0156 0.0469 0.0454 0.0474 0.0474 0.0601 0.0142 -0.0557 -0.042 -0.0684 -0.0664 -0.1309 -0.3682 -0.2085">
            <LRDFeature positionX="1" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5054">
        <HistogramWeakHypothesis predictionValues="-0.0957 -0.127 -0.0347 -0.0596 -0.0278 0.0156 0.0278 0.0293 -0.0103 0.0244 0.0464 0.0703 0.0176 0.0229 -0.0127 -0.0146 -0.2466">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5195">
        <HistogramWeakHypothesis predictionValues="0.1821 0.0747 0.0288 -0.0396 -0.021 -0.0562 -0.0371 -0.0503 0.0229 0.0151 0.019 0.0376 0.0254 -0.0298 -0.0728 -0.1001 -0.04">
            <LRDFeature positionX="5" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5142">
        <HistogramWeakHypothesis predictionValues="0.0117 0.0732 0.0327 0.0615 -0.0503 -0.0493 -0.0825 -0.0967 -0.0083 0.0117 -0.0557 -0.0313 0.002 0.0767 0.0352 -0.001 -0.0171">
            <LRDFeature positionX="19" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5332">
        <HistogramWeakHypothesis predictionValues="-0.2744 -0.0396 -0.0122 -0.0029 0.0166 -0.0015 -0.0283 -0.0327 0.1079 -0.0303 -0.0205 -0.0142 0.0181 0.0288 0.0127 0.0674 0.0264">
            <LRDFeature positionX="0" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5229">
        <HistogramWeakHypothesis predictionValues="-0.1372 -0.1133 -0.0332 0.0005 -0.0122 0.0103 0.0259 0.0327 -0.0313 0.0532 0.0562 -0.0127 -0.0254 -0.0879 -0.1699 -0.3311 -0.2939">
            <LRDFeature positionX="6" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5308">
        <HistogramWeakHypothesis predictionValues="-0.3257 -0.0898 -0.0366 0.0498 0.063 0.0356 -0.0112 -0.0547 -0.1001 -0.0308 0.0444 0.0708 0.0698 0.0454 -0.04 -0.1138 -0.041">
            <LRDFeature positionX="5" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5376">
        <HistogramWeakHypothesis predictionValues="0.0601 0.062 0.1167 0.0718 0.0337 0.0264 -0.02 -0.1216 -0.0459 -0.0913 -0.0576 -0.0273 -0.0439 -0.001 0.0083 0.0269 0.0986">
            <LRDFeature positionX="1" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5415">
        <HistogramWeakHypothesis predictionValues="0.0859 -0.0034 0.0269 -0.0352 -0.0327 -0.0317 -0.0381 -0.0479 -0.0547 -0.0464 -0.063 -0.0586 -0.0264 -0.0151 0.0518 0.0796 0.1431">
            <LRDFeature positionX="18" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5513">
        <HistogramWeakHypothesis predictionValues="-0.0156 0.1328 0.1494 0.0952 0.0171 0.0122 0.021 -0.0039 -0.0786 -0.0078 -0.0688 -0.0249 -0.0195 0.0366 0.0679 0.1567 0.2979">
            <LRDFeature positionX="3" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5532">
        <HistogramWeakHypothesis predictionValues="0.0391 0.0347 0.1675 0.1143 0.0737 -0.0273 -0.0483 -0.0703 -0.1216 -0.021 -0.0093 -0.0371 0.0151 0.0557 0.0503 0.1313 0.0703">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5342">
        <HistogramWeakHypothesis predictionValues="-0.1069 0.0283 0.0503 0.0513 0.0747 0.0166 0.0332 -0.0234 -0.0352 -0.041 -0.0225 -0.0508 -0.043 -0.0195 -0.0322 -0.1006 -0.1782">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5542">
        <HistogramWeakHypothesis predictionValues="0.0942 -0.0083 -0.0488 -0.0293 -0.0166 0.0107 0.0283 -0.0576 -0.0269 -0.0996 0.0752 0.019 -0.0068 -0.0391 -0.0825 -0.0264 0.0342">
            <LRDFeature positionX="2" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5518">
        <HistogramWeakHypothesis predictionValues="-0.0083 0.082 0.0166 0.0288 -0.0503 -0.0566 -0.0313 -0.019 -0.0166 -0.104 -0.0713 -0.0371 -0.0425 0.0493 0.0894 0.0894 0.02">
            <LRDFeature positionX="3" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.541">
        <HistogramWeakHypothesis predictionValues="0.0093 -0.1255 -0.1748 -0.168 -0.0698 -0.084 -0.0293 0.0181 0.0483 0.0366 0.0337 -0.0254 -0.0771 -0.144 -0.2534 -0.1636 -0.0386">
            <LRDFeature positionX="4" positionY="17" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.562">
        <HistogramWeakHypothesis predictionValues="0.0117 0.1523 0.0327 0.022 0.0249 -0.0635 -0.0049 -0.041 -0.0425 -0.0713 -0.0205 -0.0151 0.0825 0.1816 0.1655 0.1719 -0.061">
            <LRDFeature positionX="9" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5806">
        <HistogramWeakHypothesis predictionValues="0.1924 0.1055 0.0918 -0.0044 -0.0649 -0.0278 -0.02 0.0015 0.0269 -0.0142 0.0229 0.0288 0.0332 0.0083 -0.0186 -0.1162 -0.3867">
            <LRDFeature positionX="11" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6021">
        <HistogramWeakHypothesis predictionValues="0.1411 0.2227 0.1631 0.021 -0.0024 -0.0405 -0.0376 -0.0396 -0.0479 -0.0176 0.0103 -0.0171 0.0322 0.0669 0.0508 -0.0684 -0.0962">
            <LRDFeature positionX="6" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5605">
        <HistogramWeakHypothesis predictionValues="-0.2754 -0.1719 -0.0225 -0.1196 -0.0825 0.0444 0.0469 0.02 0.021 0.0391 0.0234 0.0049 -0.0273 -0.0503 -0.1147 -0.0942 -0.1699">
            <LRDFeature positionX="11" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5898">
        <HistogramWeakHypothesis predictionValues="-0.0371 0.0391 0.062 0.0498 0.0425 -0.019 -0.0024 0.0005 -0.0073 -0.0288 -0.0278 -0.0723 -0.0234 0.0786 0.1494 0.1597 0.2744">
            <LRDFeature positionX="12" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5952">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.1499 -0.1299 -0.085 -0.0498 -0.0088 -0.0259 0.0098 -0.0044 0.0215 0.0176 0.0293 0.0303 -0.0757 -0.25 -0.3403 -0.1533">
            <LRDFeature positionX="17" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5884">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.1001 -0.1572 -0.1143 0.0054 0.0044 -0.0049 0.0259 0.0698 0.0205 0.0142 0.0249 0.0615 -0.043 -0.0532 -0.0918 -0.1411">
            <LRDFeature positionX="21" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5996">
        <HistogramWeakHypothesis predictionValues="0.1387 0.1777 0.1558 0.1064 0.0273 -0.0444 -0.0322 -0.0225 -0.0913 -0.0322 -0.0176 -0.022 0.0557 0.0952 0.0903 0.1011 0.0688">
            <LRDFeature positionX="9" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.603">
        <HistogramWeakHypothesis predictionValues="-0.0332 0.0503 0.0117 0.0381 -0.0054 -0.0254 -0.0371 -0.0635 0.0093 -0.04 -0.0527 -0.0537 -0.0293 0.0474 0.0015 0.1504 0.0425">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6001">
        <HistogramWeakHypothesis predictionValues="-0.0605 -0.2227 -0.2241 -0.1919 -0.0889 -0.0146 0.0225 0.0342 0.0229 0.0146 0.0093 -0.061 -0.127 -0.2212 -0.2393 -0.1924 -0.1577">
            <LRDFeature positionX="9" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6099">
        <HistogramWeakHypothesis predictionValues="-0.1226 0.0352 0.0552 0.0928 0.0352 -0.0303 -0.0161 -0.0273 -0.0742 -0.0356 -0.0264 -0.02 0.0742 0.1377 0.2153 0.2354 0.1855">
            <LRDFeature positionX="5" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6128">
        <HistogramWeakHypothesis predictionValues="-0.125 -0.105 -0.1069 -0.0171 -0.0186 -0.0327 0.001 0.0854 0.0049 0.0493 -0.0483 -0.0308 -0.0605 -0.0176 0.1729 0.0039 -0.0356">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6094">
        <HistogramWeakHypothesis predictionValues="0.1177 0.1309 0.0918 0.0537 0.0293 -0.0356 -0.0317 -0.0317 -0.1118 -0.0322 -0.0239 -0.0552 0.043 0.0996 0.1182 0.126 0.0947">
            <LRDFeature positionX="8" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6001">
        <HistogramWeakHypothesis predictionValues="0.1255 0.0317 0.0864 0.0469 0.0068 -0.0117 -0.0425 -0.0703 -0.0562 -0.0884 -0.0488 -0.0269 -0.022 0.0347 0.0542 0.0391 0.0972">
            <LRDFeature positionX="20" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6113">
        <HistogramWeakHypothesis predictionValues="-0.0479 0.0591 -0.0039 0.0044 -0.019 -0.0249 -0.0273 -0.0278 0.0176 -0.0176 -0.019 -0.0552 -0.0161 0.0132 -0.0171 0.1563 0.0249">
            <LRDFeature positionX="21" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6182">
        <HistogramWeakHypothesis predictionValues="0.1055 0.1348 0.0303 0.0098 -0.0415 -0.0386 -0.0669 -0.0269 -0.1094 -0.0015 -0.0176 0.0171 0.0127 0.0376 0.1494 0.1206 -0.0381">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6216">
        <HistogramWeakHypothesis predictionValues="0.2905 0.1563 0.0596 0.0581 0.002 -0.041 -0.0537 -0.0137 -0.0508 -0.0376 -0.0391 0.0161 0.0356 0.0767 0.0161 0.0435 0.0278">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6191">
        <HistogramWeakHypothesis predictionValues="0.0244 0.1641 0.1387 0.1079 0.0728 0.0088 -0.0151 -0.0317 -0.0522 -0.0293 -0.0122 -0.0586 -0.0107 0.0874 0.0781 0.1465 0.1206">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6157">
        <HistogramWeakHypothesis predictionValues="0.0107 0.1035 0.1343 0.0825 0.0303 -0.0088 -0.0313 -0.019 -0.0386 -0.0151 -0.019 -0.0659 0.0498 0.0835 0.1255 0.1074 0.1636">
            <LRDFeature positionX="10" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6104">
        <HistogramWeakHypothesis predictionValues="0.0522 -0.0059 0.0161 -0.0483 -0.0146 -0.0386 -0.0464 -0.0942 -0.0083 -0.0713 -0.0781 -0.0327 -0.0435 -0.0215 -0.002 0.0093 0.1235">
            <LRDFeature positionX="21" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6182">
        <HistogramWeakHypothesis predictionValues="-0.0869 -0.082 0.0088 -0.0332 -0.0234 0.0229 0.0938 0.0352 0.2393 0.0132 0.0522 -0.0015 -0.0361 -0.0659 -0.0151 0.0781 0.1108">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.627">
        <HistogramWeakHypothesis predictionValues="0.083 0.0361 0.0225 -0.0488 -0.0537 -0.0444 -0.0562 -0.104 -0.0596 -0.0137 -0.02 0.0098 0.0156 0.0518 0.1074 0.0898 0.1045">
            <LRDFeature positionX="0" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6343">
        <HistogramWeakHypothesis predictionValues="0.1572 0.1333 0.0972 0.0752 0.0522 -0.0361 -0.0054 -0.0229 -0.083 -0.0273 0.002 -0.041 0.0278 0.0615 0.1147 0.1191 0.1494">
            <LRDFeature positionX="12" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6323">
        <HistogramWeakHypothesis predictionValues="0.0767 0.0112 0.0522 -0.0264 -0.0244 -0.022 -0.0728 -0.0894 0.0103 -0.1309 -0.0757 -0.0376 0.001 -0.0371 0.0356 -0.0112 0.0879">
            <LRDFeature positionX="2" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6455">
        <HistogramWeakHypothesis predictionValues="-0.249 -0.1377 -0.0488 0.0181 -0.002 0.0459 0.0444 0.0103 0.0659 -0.0049 -0.0039 -0.0063 -0.0298 -0.0889 -0.1074 -0.1367 -0.2104">
            <LRDFeature positionX="3" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.647">
        <HistogramWeakHypothesis predictionValues="0.0044 0.1274 0.043 0.0825 0.04 -0.0405 -0.0039 -0.0239 -0.0894 -0.0464 0.0244 0.0513 0.0454 0.1245 0.1558 0.2285 0.3354">
            <LRDFeature positionX="18" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6421">
        <HistogramWeakHypothesis predictionValues="0.1064 0.1123 0.1138 0.0679 0.0469 0.0156 0.0352 -0.0371 -0.0142 -0.0361 -0.0532 -0.0649 0.0083 0.0601 0.0205 -0.1611 -0.1426">
            <LRDFeature positionX="14" positionY="17" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6411">
        <HistogramWeakHypothesis predictionValues="-0.1606 -0.1255 -0.0991 -0.0586 0.0264 0.0288 0.0313 0.0601 0.0361 0.0371 0.0186 -0.0107 -0.002 -0.0278 -0.1221 -0.1851 -0.1543">
            <LRDFeature positionX="5" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6558">
        <HistogramWeakHypothesis predictionValues="0.0342 0.1904 0.2036 0.1514 0.0273 -0.0586 -0.0298 -0.0063 -0.0532 -0.0122 -0.022 -0.0176 0.0029 0.085 0.1016 0.0488 0.0254">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6606">
        <HistogramWeakHypothesis predictionValues="-0.1528 -0.0786 -0.0366 -0.0039 -0.0347 -0.0293 0.0327 0.0454 0.0713 0.0181 0.0635 -0.0181 -0.0371 -0.0166 -0.0903 -0.1787 -0.1782">
            <LRDFeature positionX="8" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6436">
        <HistogramWeakHypothesis predictionValues="-0.1899 -0.1514 -0.1372 -0.063 -0.0708 -0.0059 0.042 0.0327 0.0557 0.0273 -0.0161 -0.0815 -0.1255 -0.1235 -0.1001 -0.1309 0.0156">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6558">
        <HistogramWeakHypothesis predictionValues="-0.063 -0.0073 -0.127 -0.0522 -0.0278 -0.0771 0.0225 0.0488 0.0317 0.0205 0.0229 -0.022 -0.1265 -0.0928 -0.1968 -0.1768 -0.104">
            <LRDFeature positionX="15" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6719">
        <HistogramWeakHypothesis predictionValues="0.1758 -0.0732 0.0078 0.0098 0.0156 0.0049 -0.0215 -0.0142 -0.0317 -0.0776 -0.041 0.0049 0.0474 0.0391 0.0864 0.1309 0.2148">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6709">
        <HistogramWeakHypothesis predictionValues="-0.2314 -0.1636 -0.0869 -0.0332 0.0171 -0.0239 0.0039 0.001 0.0142 0.0112 0.0444 0.0518 0.0083 -0.0093 -0.1489 -0.1626 -0.2202">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6958">
        <HistogramWeakHypothesis predictionValues="0.0278 0.0112 -0.0342 0.0151 0.0112 -0.0371 -0.042 -0.0259 -0.0156 -0.0049 -0.0444 0.0249 0.0552 0.1431 0.1592 0.2861 0.1797">
            <LRDFeature positionX="1" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6904">
        <HistogramWeakHypothesis predictionValues="-0.0391 -0.0151 -0.0532 0.002 0.0137 -0.0732 -0.0737 0.0024 0.0801 0.0825 0.0049 -0.0166 0.0352 -0.0449 -0.0864 -0.0044 -0.0391">
            <LRDFeature positionX="0" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6904">
        <HistogramWeakHypothesis predictionValues="0.0723 -0.0327 -0.0381 -0.0225 0.0171 0.0566 0.1021 0.0654 0.1558 0.0747 0.0615 0.0313 -0.0112 -0.0425 -0.0708 -0.0132 0.1504">
            <LRDFeature positionX="1" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6914">
        <HistogramWeakHypothesis predictionValues="-0.2319 -0.2168 -0.1538 -0.1338 -0.0444 -0.0273 -0.0166 0.0298 -0.0366 0.0229 0.0513 0.0127 -0.0063 -0.0693 -0.1475 -0.2207 -0.2104">
            <LRDFeature positionX="9" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6963">
        <HistogramWeakHypothesis predictionValues="-0.0693 0.0117 -0.0938 -0.0732 -0.021 -0.0098 0.0142 0.0278 -0.0215 0.0615 0.063 0.0728 0.0278 -0.0483 -0.0991 -0.0396 -0.0479">
            <LRDFeature positionX="10" positionY="18" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7026">
        <HistogramWeakHypothesis predictionValues="-0.1758 -0.3364 -0.1772 -0.0781 -0.0259 0.0122 0.0391 0.0483 0.0146 -0.0029 -0.0361 -0.0708 -0.0718 -0.0791 -0.2275 -0.1465 -0.0703">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7217">
        <HistogramWeakHypothesis predictionValues="0.2236 0.2578 0.1152 0.0195 0.02 -0.0088 -0.0068 -0.0034 -0.1177 0.0015 -0.0249 -0.0229 0.0298 0.0498 0.167 0.2246 0.1943">
            <LRDFeature positionX="14" positionY="17" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7114">
        <HistogramWeakHypothesis predictionValues="-0.1211 -0.1123 0.0161 0.0654 0.0415 0.0439 -0.0244 -0.0615 -0.0093 -0.0698 -0.0073 0.0518 0.0645 0 -0.02 -0.1304 -0.0532">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7202">
        <HistogramWeakHypothesis predictionValues="0.0498 -0.0884 -0.1929 -0.1699 -0.1133 0.0142 0.0303 0.0493 -0.0063 0.0093 0.0269 0.0308 0.0142 0.0132 -0.0415 -0.0386 -0.1582">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7109">
        <HistogramWeakHypothesis predictionValues="-0.1611 -0.1035 0.0098 0.0391 0.0557 0.0537 0.0112 0 -0.0205 -0.0332 -0.0161 -0.0269 -0.0381 -0.0181 -0.0151 0.0332 -0.0557">
            <LRDFeature positionX="3" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7041">
        <HistogramWeakHypothesis predictionValues="-0.1733 -0.1157 -0.1406 -0.0913 0.0352 0.042 0.0225 0.002 0.0791 0.0278 -0.0044 -0.0278 0.0127 -0.0229 -0.1357 -0.0991 -0.104">
            <LRDFeature positionX="21" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7153">
        <HistogramWeakHypothesis predictionValues="0.1372 0.1045 0.0361 0.0361 -0.0288 0 -0.0347 -0.0508 -0.1328 -0.0405 -0.0518 -0.0039 0.0425 0.0571 0.1396 0.0947 0.1172">
            <LRDFeature positionX="14" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7295">
        <HistogramWeakHypothesis predictionValues="-0.145 0.0981 0.1328 0.1582 0.0879 -0.0186 0.0029 0.0161 -0.0923 -0.0244 -0.0586 -0.0278 0.042 0.0527 0.0908 0.0991 -0.0034">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7236">
        <HistogramWeakHypothesis predictionValues="-0.0684 0.0986 0.0186 0.0479 0.0786 0.0122 0.0488 -0.002 -0.0571 0.0708 0.0005 -0.0498 -0.0317 -0.0986 -0.0884 -0.0049 0.1582">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7119">
        <HistogramWeakHypothesis predictionValues="-0.0679 -0.0713 -0.0444 0.0488 0.0576 0.0435 0.0698 0.0293 0 0.002 0.0313 0.0112 0.0527 0 0 0 0">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7075">
        <HistogramWeakHypothesis predictionValues="-0.1665 -0.1147 -0.0112 -0.04 0.0127 0.0571 0.064 0.0747 0.2222 0.0376 0.0737 0.0972 0.084 -0.043 0.0571 -0.0703 -0.0933">
            <LRDFeature positionX="12" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7139">
        <HistogramWeakHypothesis predictionValues="-0.0112 0.0288 0.0254 0.0166 0.0293 0.0508 0.0884 0.0308 0.0288 -0.0313 -0.0205 -0.0093 0.0098 -0.0396 -0.0708 -0.1182 -0.3516">
            <LRDFeature positionX="18" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7212">
        <HistogramWeakHypothesis predictionValues="-0.0366 -0.0024 -0.0337 0.02 0.0107 0.0391 0.0835 0.0591 0.0049 0.0249 0.0479 0.0518 -0.0244 -0.0562 -0.1709 -0.1729 -0.2729">
            <LRDFeature positionX="13" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7368">
        <HistogramWeakHypothesis predictionValues="0.104 0.0288 -0.0332 0.019 -0.0024 -0.0396 -0.0825 -0.0537 0.0005 -0.0728 -0.0391 0.0039 0.0249 0.0508 -0.0103 0.0376 0.2832">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7451">
        <HistogramWeakHypothesis predictionValues="0.0923 0.2217 0.1782 0.1045 0.0649 0.04 -0.0205 -0.0146 -0.083 -0.0293 -0.0322 -0.0034 0.0654 0.106 0.167 0.2314 0.2358">
            <LRDFeature positionX="4" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7305">
        <HistogramWeakHypothesis predictionValues="-0.2441 -0.0396 0.0259 0.0757 0.0259 0.0117 0.0156 0.0088 -0.0107 -0.0205 -0.0532 -0.0483 -0.0576 -0.0723 -0.1729 -0.2217 -0.2725">
            <LRDFeature positionX="8" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7451">
        <HistogramWeakHypothesis predictionValues="-0.002 0.1445 0.1387 0.1123 -0.0376 0.0142 -0.0029 -0.0332 0.0488 0.0361 0.0249 0.0161 -0.0249 -0.0137 -0.064 -0.1113 -0.2012">
            <LRDFeature positionX="1" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7397">
        <HistogramWeakHypothesis predictionValues="0.1729 0.0332 0.0532 0.0493 0.0659 0.0337 -0.021 -0.0674 0.0083 -0.0757 -0.041 -0.0591 -0.0562 -0.0156 0.0444 0.0396 0.0903">
            <LRDFeature positionX="2" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.728">
        <HistogramWeakHypothesis predictionValues="0.019 -0.2295 -0.0981 -0.0073 0.0254 0.0649 0.0386 0.0278 -0.019 0.0225 0.0151 0.0322 -0.0088 -0.085 -0.1152 -0.1655 -0.1123">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.752">
        <HistogramWeakHypothesis predictionValues="0.1494 0.2651 0.2173 0.1201 -0.0078 -0.0479 0.0146 -0.0244 -0.105 0.002 0.0083 0.0332 0.0757 0.0796 0.167 0.1831 0.2651">
            <LRDFeature positionX="14" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7441">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.0229 -0.0107 0.0244 0.0146 0.04 0.0127 0.002 0.001 0.0112 0.0278 0.0962 0.0708 0.0547 0.0708 -0.0049 -0.0796">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7632">
        <HistogramWeakHypothesis predictionValues="-0.2266 -0.1611 -0.1392 -0.1284 -0.0884 -0.0562 -0.041 0.0435 -0.0024 0.0015 -0.0029 0.042 0.0586 0.041 -0.0381 -0.0449 0.0024">
            <LRDFeature positionX="5" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7598">
        <HistogramWeakHypothesis predictionValues="0.1548 0.0977 -0.022 -0.0552 -0.0625 -0.0928 -0.0073 0.022 0.0767 0.0396 0.0317 -0.0708 0.0073 0.0146 -0.02 0.0361 -0.0376">
            <LRDFeature positionX="21" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7754">
        <HistogramWeakHypothesis predictionValues="0.1294 0.1006 0.0654 0.0269 0.0659 0.0054 -0.0063 -0.019 0.0366 -0.0728 -0.0444 -0.063 -0.0757 -0.0244 0.0024 0.0347 0.1094">
            <LRDFeature positionX="9" positionY="6" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7734">
        <HistogramWeakHypothesis predictionValues="0.1221 0.0483 0.1431 0.042 -0.0254 -0.0728 -0.0571 0.0337 0.0068 0.0674 0 0.0308 -0.0195 -0.04 -0.0679 0.0269 0.0098">
            <LRDFeature positionX="3" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7842">
        <HistogramWeakHypothesis predictionValues="0.2144 0.1982 0.1641 0.0996 -0.002 -0.02 -0.019 0.0049 -0.063 -0.042 -0.0327 -0.0254 -0.0142 0.0615 0.0225 0.0952 0.1069">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7803">
        <HistogramWeakHypothesis predictionValues="-0.0859 -0.0234 -0.082 -0.0698 -0.0493 -0.062 0.0059 -0.0313 0.189 0.0586 0.021 -0.0571 -0.1265 -0.0254 -0.0078 0.0439 0.1274">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.79">
        <HistogramWeakHypothesis predictionValues="-0.1514 -0.0933 -0.0298 -0.022 0.0181 0.0762 0.0713 0.0698 0.0542 -0.02 -0.0132 0.0142 -0.0205 -0.0581 -0.0425 -0.0615 -0.0957">
            <LRDFeature positionX="6" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8008">
        <HistogramWeakHypothesis predictionValues="0.0439 0.2007 0.2065 0.0479 -0.0332 0.0151 -0.0308 -0.0137 -0.1289 -0.0215 0.002 -0.0127 -0.0342 0.0137 0.0396 0.0688 0.0527">
            <LRDFeature positionX="12" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8042">
        <HistogramWeakHypothesis predictionValues="0.1948 0.0054 -0.0542 -0.0479 -0.0239 -0.0073 0.0034 -0.0083 -0.0459 -0.0259 -0.002 0.0273 0.0659 0.1113 0.1631 0.1064 0.1548">
            <LRDFeature positionX="10" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8042">
        <HistogramWeakHypothesis predictionValues="0.1191 0.1426 0.1016 0.082 -0.0313 -0.0386 0.0347 -0.0073 -0.1167 -0.0464 -0.0054 0.0166 0.0635 0.1538 0.1934 0.2271 0.2524">
            <LRDFeature positionX="3" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8149">
        <HistogramWeakHypothesis predictionValues="-0.0215 0.146 -0.0151 0.0859 0.0278 0.0259 -0.0259 -0.0205 0.2056 -0.0298 0.0063 0.0117 -0.021 -0.0171 0.1011 -0.0547 -0.0864">
            <LRDFeature positionX="10" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8091">
        <HistogramWeakHypothesis predictionValues="0.0322 0.0317 -0.0674 0.0083 -0.0098 0.0132 0.0488 0.0195 -0.0737 0.0166 -0.0073 -0.0601 -0.0537 -0.0488 -0.0454 0.0337 0.1787">
            <LRDFeature positionX="17" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8213">
        <HistogramWeakHypothesis predictionValues="0.1567 0.0552 -0.0034 -0.0674 -0.0747 -0.0527 0.0039 -0.0688 -0.0283 -0.0166 0.02 -0.021 0.0015 -0.0073 -0.002 0.0015 0.0952">
            <LRDFeature positionX="21" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8179">
        <HistogramWeakHypothesis predictionValues="0.2412 0.0278 -0.0415 -0.0513 -0.0132 0.0488 0.0503 0.0093 0.2256 0.0879 0.0796 0.1133 0.0269 0.0845 -0.0762 -0.1411 -0.0469">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.833">
        <HistogramWeakHypothesis predictionValues="0.1875 0.0229 -0.0264 -0.0303 -0.0542 -0.0591 -0.064 0.0107 -0.0488 -0.0581 0.0244 0.0186 0.0356 0.0552 0.0776 0.0107 -0.02">
            <LRDFeature positionX="2" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.814">
        <HistogramWeakHypothesis predictionValues="-0.0532 -0.0327 -0.0073 0.0513 0.0801 0.0396 -0.0518 -0.0557 0.0332 -0.0771 -0.043 0.0674 0.0664 0.0166 -0.0161 -0.0161 0.0127">
            <LRDFeature positionX="11" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8037">
        <HistogramWeakHypothesis predictionValues="0.0376 -0.0503 -0.0308 -0.0322 -0.062 -0.0444 -0.1143 0.0293 -0.0166 0.085 -0.019 -0.0059 -0.021 0.0039 0.02 0.062 0.0239">
            <LRDFeature positionX="11" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8149">
        <HistogramWeakHypothesis predictionValues="0.0659 0.0586 0.062 -0.0171 -0.0771 -0.0508 -0.0298 -0.0254 -0.0503 -0.0088 -0.0161 0.0156 0.1309 0.1157 0.1738 0.0376 -0.0122">
            <LRDFeature positionX="11" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8286">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.1831 -0.2197 -0.0732 -0.0508 0.0068 0.0317 -0.0049 0.0518 0.0137 0.0161 0.0283 -0.0352 -0.145 -0.187 -0.2344 -0.0996">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8242">
        <HistogramWeakHypothesis predictionValues="0.0239 0.0947 -0.041 -0.0166 -0.0435 -0.0469 -0.0151 -0.085 -0.0029 -0.0171 -0.0313 -0.0117 0.0225 0.0361 0.0605 0.1475 -0.0054">
            <LRDFeature positionX="0" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8145">
        <HistogramWeakHypothesis predictionValues="-0.0903 -0.0249 0.0454 0.0283 0.0742 0.0469 0.0474 -0.0049 0.0459 0.0029 0.0083 0.0166 -0.0049 0.0024 0.0181 0.02 -0.1172">
            <LRDFeature positionX="4" positionY="20" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8428">
        <HistogramWeakHypothesis predictionValues="-0.0508 0.0269 -0.0229 -0.0488 -0.0171 -0.0464 0.0195 0.0376 -0.0513 0.0156 -0.0088 -0.0552 -0.0303 -0.0039 0.0889 0.2095 0.3716">
            <LRDFeature positionX="13" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8472">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.1953 -0.0972 0.0234 0.0474 0.0215 0.0181 -0.0078 0.1841 -0.0137 -0.0171 -0.0605 -0.0923 -0.0527 -0.1313 -0.0361 -0.1182">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8618">
        <HistogramWeakHypothesis predictionValues="0.1055 0.0283 0.0254 0.0361 0.0073 -0.042 -0.022 -0.0332 -0.0327 -0.0029 -0.0508 -0.0278 -0.0039 0.0127 0.1294 0.2163 0.2041">
            <LRDFeature positionX="9" positionY="7" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8682">
        <HistogramWeakHypothesis predictionValues="0.0913 -0.0073 0.0508 0.0439 0.0225 -0.0264 -0.021 0.0015 -0.125 -0.0024 -0.0278 -0.0259 0.0444 0.1587 0.1592 0.1982 -0.0503">
            <LRDFeature positionX="15" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.877">
        <HistogramWeakHypothesis predictionValues="-0.272 -0.1201 -0.0454 -0.0464 0.019 -0.0244 -0.0151 0.0288 0.0298 0.0176 -0.001 -0.0093 0.0337 0.0654 0.0039 -0.1895 -0.3452">
            <LRDFeature positionX="5" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8862">
        <HistogramWeakHypothesis predictionValues="-0.002 -0.0298 -0.104 -0.0151 -0.0122 0.0229 0.0034 -0.021 -0.0327 -0.0103 0.0552 0.0659 -0.0034 -0.0127 -0.1831 -0.2373 -0.3452">
            <LRDFeature positionX="10" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8813">
        <HistogramWeakHypothesis predictionValues="-0.0811 -0.3018 -0.0342 -0.0093 0.0762 0.0503 0.0347 -0.0513 -0.001 -0.0356 -0.0024 0 -0.0044 0.0161 0.0469 -0.1255 -0.2065">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8853">
        <HistogramWeakHypothesis predictionValues="0.1294 0.1919 0.0684 0.0146 0.0122 -0.0581 -0.0483 -0.0552 -0.0967 -0.041 -0.0107 -0.0342 -0.0059 0.0396 -0.002 0.0815 0.0269">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8838">
        <HistogramWeakHypothesis predictionValues="-0.0742 -0.0879 -0.0322 -0.0278 -0.0093 0.0469 -0.0005 0.0269 0.0386 0.0361 0.0469 -0.02 0.0142 -0.0693 -0.2021 -0.2656 -0.2051">
            <LRDFeature positionX="12" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8813">
        <HistogramWeakHypothesis predictionValues="-0.0747 -0.0928 -0.125 -0.0479 -0.0068 0.0156 0.0254 0.0161 -0.0781 0.0093 0.0444 0.0171 0.0391 0.0063 -0.0898 -0.0942 -0.2085">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8892">
        <HistogramWeakHypothesis predictionValues="0.0142 0.1206 0.0991 0.0952 0.0288 0.0532 -0.0132 -0.0586 0.0952 -0.0161 0.0112 0.103 0.1167 0.1006 0.1777 0.0332 0.1177">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8789">
        <HistogramWeakHypothesis predictionValues="-0.0327 -0.0146 -0.0093 0.0044 -0.021 0.0493 0.1128 0.0088 0.2183 0.019 0.0703 -0.0156 0.0015 -0.0313 -0.0684 -0.1245 -0.0532">
            <LRDFeature positionX="8" positionY="11" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8799">
        <HistogramWeakHypothesis predictionValues="-0.2173 -0.2148 -0.123 -0.0376 0.063 0.021 0.0298 -0.0029 0.0444 -0.0024 0.0146 0.0186 0.0088 -0.0537 -0.041 0.0063 -0.0835">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8882">
        <HistogramWeakHypothesis predictionValues="0.0776 0.106 0.1553 0.0967 0.0186 -0.019 -0.0469 -0.0093 -0.0771 -0.0259 -0.0254 -0.0249 0.0859 0.084 0.0991 0.0981 0.0225">
            <LRDFeature positionX="4" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8633">
        <HistogramWeakHypothesis predictionValues="-0.063 -0.0356 -0.1694 -0.1406 -0.0981 0.0103 0.0327 0.0278 -0.0278 -0.0059 0.0112 0.0215 0.0508 0.0361 -0.0264 -0.1313 -0.1313">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8765">
        <HistogramWeakHypothesis predictionValues="0.0391 0.1792 0.1758 0.1182 0.0386 0.0444 0.0088 -0.0732 0.062 -0.0303 -0.041 0.0464 0.0059 0.0674 0.1006 0.0469 0.0098">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8926">
        <HistogramWeakHypothesis predictionValues="0.1133 0.0122 0.0103 0.0732 0.0288 0.0205 0.0039 0.0337 -0.0874 -0.0063 -0.0254 -0.0288 -0.0259 0.0386 0.0767 0.1851 0.3286">
            <LRDFeature positionX="14" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9023">
        <HistogramWeakHypothesis predictionValues="0.0273 0.0874 0.0386 0.04 0.0308 -0.0264 -0.019 -0.0132 -0.0898 0.0044 -0.0249 -0.0093 0.0415 0.0405 0.1768 0.2827 0.2935">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9033">
        <HistogramWeakHypothesis predictionValues="0.0933 -0.0933 -0.0229 0.0391 0.0508 0.0405 0.0015 0.0015 -0.0313 0.0229 -0.0552 -0.0146 -0.0225 -0.0601 -0.0977 -0.0503 -0.186">
            <LRDFeature positionX="13" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9248">
        <HistogramWeakHypothesis predictionValues="0.1313 0.1108 0.0425 -0.0376 -0.0503 -0.061 -0.022 -0.0088 0.0171 0.0034 0.0059 -0.0127 -0.0381 -0.0044 0.1011 0.2334 0.2676">
            <LRDFeature positionX="3" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9302">
        <HistogramWeakHypothesis predictionValues="-0.1016 -0.1328 -0.0908 -0.104 -0.0186 0.0146 0.0264 -0.0249 0.1787 0.0166 -0.0049 -0.0635 -0.0669 -0.0474 -0.123 -0.0684 -0.1118">
            <LRDFeature positionX="7" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9263">
        <HistogramWeakHypothesis predictionValues="0.1426 0.0957 0.0552 0.0508 0.0259 -0.0259 -0.0049 -0.0283 -0.085 -0.0366 -0.0005 -0.0649 0.0273 0.0947 0.1704 0.1138 0.1011">
            <LRDFeature positionX="13" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9219">
        <HistogramWeakHypothesis predictionValues="0.0513 -0.1387 -0.1074 -0.1206 -0.0601 0.0166 0.0283 0.0146 -0.0469 -0.0195 0.0342 0.043 -0.0273 -0.0942 -0.1978 -0.1226 -0.0957">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9365">
        <HistogramWeakHypothesis predictionValues="0.0776 0.0181 0.0039 0.0742 0.0132 -0.0195 -0.0698 -0.0835 -0.0278 -0.0664 -0.0508 -0.0215 0.0322 0.0674 -0.0044 0.0278 0.083">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9404">
        <HistogramWeakHypothesis predictionValues="0.1597 0.064 -0.002 0.001 -0.0083 0.019 -0.0137 -0.0752 -0.061 -0.0479 -0.0483 -0.0146 0.0171 0.001 -0.0181 0.0366 0.1416">
            <LRDFeature positionX="3" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9312">
        <HistogramWeakHypothesis predictionValues="0.0952 0.0845 0.1021 -0.022 -0.1108 -0.0557 0.0181 -0.0015 -0.0225 0.0562 0.0366 -0.0029 0.0098 0.0015 -0.209 -0.0586 0.1572">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9414">
        <HistogramWeakHypothesis predictionValues="0.4214 0.0898 0.0029 -0.0229 -0.0229 -0.0615 -0.0557 0.0264 -0.0928 0.0068 -0.0039 0.0278 0.0566 0.021 0.0249 0.0664 -0.041">
            <LRDFeature positionX="7" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9429">
        <HistogramWeakHypothesis predictionValues="0.0962 0.0845 0.0005 0.019 -0.0376 -0.0591 -0.0776 -0.0444 0.0259 -0.1025 -0.0107 -0.0293 -0.0229 -0.0376 0.0469 0.0103 0.0596">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.958">
        <HistogramWeakHypothesis predictionValues="-0.0288 -0.0918 -0.002 -0.0454 0.0137 -0.0156 0.0654 -0.0527 -0.0332 -0.0161 0.0645 -0.0366 -0.042 -0.0557 -0.0083 -0.0059 0.1582">
            <LRDFeature positionX="21" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.939">
        <HistogramWeakHypothesis predictionValues="-0.0171 -0.0728 -0.0518 0.0239 -0.0654 -0.0093 0.0088 -0.0791 0.0493 -0.0854 0.0503 0.0039 0.0483 0.0391 -0.0303 -0.0918 -0.1611">
            <LRDFeature positionX="1" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.958">
        <HistogramWeakHypothesis predictionValues="0.1787 0.0859 0.0049 -0.0625 -0.0659 -0.0693 -0.0107 0.0322 0.0659 0.062 0.0122 -0.0029 0.0063 -0.064 -0.0537 -0.0029 0.1108">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9644">
        <HistogramWeakHypothesis predictionValues="-0.0708 -0.1611 -0.0396 -0.0215 0.0068 0.0078 0.0044 0.0063 0.0117 -0.0288 0.0371 0.04 0.0137 -0.0195 -0.1948 -0.1807 -0.1953">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9683">
        <HistogramWeakHypothesis predictionValues="0.0742 0.1162 0.0376 0.0088 -0.0029 0.0029 -0.0225 -0.0347 0.0747 -0.0786 -0.061 -0.0273 -0.0293 0.0332 0.0503 0.0215 -0.1035">
            <LRDFeature positionX="3" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9731">
        <HistogramWeakHypothesis predictionValues="0.0669 0.189 0.1514 0.1504 0.0449 0.0112 -0.0039 -0.0215 -0.0474 -0.0317 -0.0386 -0.0469 -0.0059 0.1094 0.0908 0.1221 -0.0527">
            <LRDFeature positionX="11" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9717">
        <HistogramWeakHypothesis predictionValues="0.062 0.1279 0.0532 -0.041 -0.0664 -0.0459 -0.0146 0.0034 0.0288 -0.002 0.002 0.0737 0.064 0.0283 0.0884 0.0552 -0.0376">
            <LRDFeature positionX="10" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9561">
        <HistogramWeakHypothesis predictionValues="-0.1143 -0.1367 -0.1343 -0.0879 -0.0801 0.0059 0.0425 0.02 -0.0068 0.0386 -0.0117 -0.1021 -0.1328 -0.165 -0.1133 -0.1206 -0.0586">
            <LRDFeature positionX="0" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9634">
        <HistogramWeakHypothesis predictionValues="0.0859 0.0518 0.0195 -0.0625 0.0249 0.0063 -0.0444 -0.061 -0.0879 -0.0527 0.0215 0.0107 0.0669 0 -0.0259 0.0493 0.1812">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9536">
        <HistogramWeakHypothesis predictionValues="-0.1099 -0.0718 -0.0532 -0.063 -0.0332 -0.0303 0.0283 0.0068 0.0361 0.0645 0.0542 0.0254 -0.0059 -0.0117 -0.1221 -0.2295 -0.1563">
            <LRDFeature positionX="19" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9766">
        <HistogramWeakHypothesis predictionValues="0.0742 0.1006 0.0674 0.0557 0.0645 -0.0098 -0.0098 -0.0298 -0.0015 -0.0371 -0.0386 -0.0347 0.0112 0.104 0.1021 0.1392 0.1118">
            <LRDFeature positionX="10" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9795">
        <HistogramWeakHypothesis predictionValues="-0.0659 -0.0732 -0.1382 -0.0732 -0.0796 -0.0024 0.0347 0.0693 0.0059 0.0591 0.0249 0.0195 0.0195 -0.0137 -0.0293 -0.0581 -0.1201">
            <LRDFeature positionX="9" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4">
        <HistogramWeakHypothesis predictionValues="0.1558 0.0996 0.1509 0.061 0.0171 -0.0107 -0.0103 -0.0049 -0.0703 0.0029 -0.0195 -0.0605 0.0132 0.0645 0.1196 0.0918 0.2354">
            <LRDFeature positionX="7" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9858">
        <HistogramWeakHypothesis predictionValues="-0.1377 0.0688 0.0371 0.0479 0.0181 0.0127 0.0093 -0.0405 -0.0527 -0.0591 -0.0586 -0.0518 -0.0015 0 0.0591 0.0522 0.0278">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9946">
        <HistogramWeakHypothesis predictionValues="-0.0796 -0.1821 -0.1118 -0.0625 -0.0483 -0.0513 0.043 0.0371 0.0112 0.0601 0.0298 0.0391 -0.0078 -0.0474 -0.0601 -0.0552 -0.1196">
            <LRDFeature positionX="16" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.002">
        <HistogramWeakHypothesis predictionValues="-0.0308 -0.0225 -0.1138 -0.0713 -0.0459 -0.0435 0.0254 0.0469 -0.0752 0.0249 0.0049 -0.0566 -0.0225 0.0083 0.0757 0.1284 0.2847">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0005">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0649 0.0161 0.0215 0.0029 0.0249 0.061 0.0376 0.0234 -0.0674 -0.0327 -0.061 -0.1475 -0.106 -0.1465 -0.1167 -0.1963">
            <LRDFeature positionX="11" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9873">
        <HistogramWeakHypothesis predictionValues="-0.3247 -0.2783 -0.2266 -0.0747 -0.0215 -0.0142 0.0225 0.0239 -0.0303 0.001 0.0366 0.0161 -0.0811 -0.1533 -0.0063 0.0942 -0.1382">
            <LRDFeature positionX="8" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0015">
        <HistogramWeakHypothesis predictionValues="-0.1357 -0.063 -0.0264 0.002 0.0532 0.0488 -0.0088 -0.0479 0.2314 -0.043 0.0054 0.0264 0.0483 0.0151 -0.0869 -0.0127 -0.0986">
            <LRDFeature positionX="5" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.002">
        <HistogramWeakHypothesis predictionValues="0.0786 0.125 0.0923 0.0386 0.0405 0.0342 0.0264 0.0127 -0.02 -0.0308 -0.0762 -0.0356 -0.0259 -0.0337 0.0225 0.0723 0.1934">
            <LRDFeature positionX="14" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0029">
        <HistogramWeakHypothesis predictionValues="-0.0215 -0.1509 -0.0415 0.0508 0.0684 0.0308 0.022 0.0371 -0.0864 0.0435 -0.0234 0.0107 -0.0518 -0.0366 -0.0513 -0.0161 -0.0688">
            <LRDFeature positionX="5" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0205">
        <HistogramWeakHypothesis predictionValues="0.1709 0.0693 0.0195 -0.0259 -0.0376 -0.0122 -0.0181 -0.0283 -0.0156 -0.0327 -0.0332 -0.0488 -0.002 0.0186 -0.0015 0.0771 0.1221">
            <LRDFeature positionX="10" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0112">
        <HistogramWeakHypothesis predictionValues="0.064 0.084 0.0371 0.063 0.0537 -0.0103 0.0327 -0.0728 0.021 -0.0708 -0.0908 -0.0513 0.0439 0.0322 0.0479 0.041 -0.0898">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0303">
        <HistogramWeakHypothesis predictionValues="-0.0298 0.0371 0 0.0278 -0.0254 -0.042 -0.0791 -0.0659 -0.0322 -0.043 -0.0464 0.001 0.0332 0.0537 0.0293 0.0649 0.1392">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0361">
        <HistogramWeakHypothesis predictionValues="-0.2578 -0.1709 -0.0322 0.0039 -0.0029 0.0068 0.0234 0.0186 -0.0366 -0.0557 0.0283 0.0225 0.1157 0.1221 0.1885 0.1533 0.0825">
            <LRDFeature positionX="14" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0361">
        <HistogramWeakHypothesis predictionValues="-0.0444 0.0645 0.0928 0.1255 0.1602 0.0376 0.0308 -0.0254 -0.0464 -0.0229 -0.043 -0.0059 0.0059 0.0864 0.0352 0.0757 -0.04">
            <LRDFeature positionX="12" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0356">
        <HistogramWeakHypothesis predictionValues="0.0181 0.0591 0.0806 0.0513 0.0698 0.0337 0.0029 -0.0176 -0.0615 -0.0518 0.002 0.0034 0.0503 0.063 0.1191 0.2842 0.2495">
            <LRDFeature positionX="6" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.041">
        <HistogramWeakHypothesis predictionValues="-0.0288 -0.0142 0.0161 -0.0024 0.0391 0.022 0.0127 -0.0371 -0.0576 -0.0337 -0.0317 -0.0298 -0.0376 -0.0205 0.0835 0.1821 0.0801">
            <LRDFeature positionX="7" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0376">
        <HistogramWeakHypothesis predictionValues="0.1045 0.0112 0.0449 -0.0186 0.0029 -0.0327 -0.0625 -0.0815 -0.105 -0.0513 -0.0146 -0.0303 0.0444 -0.0176 0.0537 -0.0498 0.0664">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0469">
        <HistogramWeakHypothesis predictionValues="0.1382 0.021 0.0679 0.0186 0.0112 -0.0132 -0.0537 -0.0581 -0.0293 -0.064 -0.0801 -0.0283 0.0015 0.0259 0.0708 0.0308 0.0078">
            <LRDFeature positionX="0" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0293">
        <HistogramWeakHypothesis predictionValues="-0.0864 0.0288 -0.1665 -0.1191 -0.0327 -0.0615 -0.0005 0.0273 0.0376 0.0244 0.0308 0.0078 -0.0483 -0.1426 -0.1641 -0.1548 -0.2227">
            <LRDFeature positionX="5" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0591">
        <HistogramWeakHypothesis predictionValues="-0.0396 -0.0249 -0.0801 -0.0435 -0.0347 0.0059 -0.0029 -0.0034 -0.0293 -0.041 0.0371 0.0684 0.0225 0.0205 -0.0469 -0.1216 -0.2603">
            <LRDFeature positionX="12" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0586">
        <HistogramWeakHypothesis predictionValues="0.187 0.0908 0.0859 -0.0088 0.0259 -0.0273 0.0029 -0.0757 -0.0459 -0.0498 -0.0293 -0.0229 -0.0044 0.0303 0.0474 0.1304 0.1284">
            <LRDFeature positionX="5" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0679">
        <HistogramWeakHypothesis predictionValues="-0.0225 -0.1626 -0.2021 -0.0942 -0.0718 0.0078 0.0254 -0.0054 0.0034 0.0444 0.0444 0.0039 -0.0605 -0.1226 -0.1631 -0.2104 -0.062">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0684">
        <HistogramWeakHypothesis predictionValues="-0.1929 -0.1899 -0.1392 -0.0718 -0.0498 -0.0249 -0.0063 0.0386 0.0664 0.0532 -0.0039 -0.0454 -0.041 -0.0977 -0.0522 -0.126 -0.0225">
            <LRDFeature positionX="16" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0669">
        <HistogramWeakHypothesis predictionValues="-0.2827 -0.209 -0.0684 0 0 0.0186 0.0254 0.02 0.0186 0.0151 0.0273 0.0068 0.0186 -0.0034 -0.1245 -0.0854 -0.1772">
            <LRDFeature positionX="20" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0693">
        <HistogramWeakHypothesis predictionValues="-0.1479 -0.0947 -0.0918 -0.0586 -0.0249 0.001 0.0366 0.0542 0.0386 0.0381 0.0054 0.0313 -0.0083 -0.0254 -0.0547 -0.1978 -0.1968">
            <LRDFeature positionX="7" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0796">
        <HistogramWeakHypothesis predictionValues="0 -0.0444 -0.0986 -0.1377 -0.0664 0.002 0.0508 0.0361 -0.0835 0.0122 0.0142 -0.0205 -0.0278 -0.125 -0.1548 -0.0708 -0.0547">
            <LRDFeature positionX="7" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0913">
        <HistogramWeakHypothesis predictionValues="0.1772 0.189 0.1074 0.0068 0.0259 0.0498 0.0347 0.0029 0.0107 -0.0537 -0.062 -0.0737 -0.0239 -0.0117 0.0078 0.0464 -0.02">
            <LRDFeature positionX="6" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0933">
        <HistogramWeakHypothesis predictionValues="-0.0566 0.0024 0.0225 0.0464 0.0405 0.0508 0.0054 0.0151 0.0557 -0.0654 -0.0254 -0.0327 -0.0015 -0.0327 -0.125 -0.1519 -0.3193">
            <LRDFeature positionX="1" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.103">
        <HistogramWeakHypothesis predictionValues="0.127 0.2119 0.0967 0.0879 0.0166 -0.0127 -0.0342 -0.0293 0.0161 -0.0396 -0.0098 -0.0137 -0.0039 -0.0156 0.0088 0.2197 0.1143">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.105">
        <HistogramWeakHypothesis predictionValues="0.0366 0.001 -0.0063 0.0317 0 -0.0425 -0.0093 -0.0249 -0.0625 -0.0298 -0.0576 -0.0366 0.0078 -0.0059 0.0737 0.1191 0.2251">
            <LRDFeature positionX="15" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0996">
        <HistogramWeakHypothesis predictionValues="-0.0181 -0.1353 -0.123 -0.0356 0.0381 -0.0547 0.0039 -0.0107 -0.0161 0.0098 0.0581 0.0283 0.0483 -0.0195 -0.1284 -0.0659 -0.0991">
            <LRDFeature positionX="0" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1191">
        <HistogramWeakHypothesis predictionValues="0.0894 0.187 0.0386 0.0171 0.0132 -0.0039 -0.0298 -0.0566 -0.042 -0.0176 -0.0142 -0.0146 -0.0244 0.0039 0.0264 0.0801 0.2886">
            <LRDFeature positionX="12" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1206">
        <HistogramWeakHypothesis predictionValues="0.0835 -0.0986 -0.0415 0.0259 -0.0073 -0.0273 -0.0059 0.0796 -0.0313 0.0474 -0.0444 -0.041 -0.0103 0.0186 0.104 0.0132 0.0156">
            <LRDFeature positionX="5" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1162">
        <HistogramWeakHypothesis predictionValues="-0.0229 0.0605 0.1177 0.103 0.0327 -0.0249 -0.0625 -0.0469 -0.0215 0.0015 -0.0278 -0.0322 0.019 0.0708 0.0796 -0.0171 -0.0234">
            <LRDFeature positionX="5" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1274">
        <HistogramWeakHypothesis predictionValues="-0.1021 -0.1104 -0.0615 -0.0459 -0.0137 -0.0054 0.0151 0.0474 0.0039 0.0557 0.0386 -0.0024 -0.0132 -0.0522 -0.0601 -0.1494 -0.1128">
            <LRDFeature positionX="13" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1196">
        <HistogramWeakHypothesis predictionValues="0.1411 0.0625 0.0142 -0.0273 -0.02 -0.0161 0.0327 -0.0552 0.0327 -0.0825 0.0015 0.0249 -0.0591 0.0029 -0.0146 0.0454 0.1602">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1191">
        <HistogramWeakHypothesis predictionValues="0.1255 0.0503 -0.0137 -0.0186 -0.0527 -0.0498 -0.0308 -0.0527 -0.1143 -0.0015 0.0322 0.0435 0.0332 0.0273 0.0698 0.0488 -0.0508">
            <LRDFeature positionX="12" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1025">
        <HistogramWeakHypothesis predictionValues="-0.0884 -0.269 -0.125 -0.0815 -0.0093 -0.0361 -0.0278 0.0171 -0.0674 0.0879 0.0215 -0.0088 -0.0146 -0.0317 -0.0259 -0.1221 0.021">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1074">
        <HistogramWeakHypothesis predictionValues="-0.0352 -0.0581 -0.0356 0.0767 0.0547 0.0176 0.0371 0.0474 -0.02 -0.0146 -0.0381 -0.0508 -0.0391 0.0107 -0.0547 0.0161 -0.1089">
            <LRDFeature positionX="21" positionY="3" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1187">
        <HistogramWeakHypothesis predictionValues="-0.127 -0.207 -0.1802 -0.1167 -0.0327 -0.0234 0.0024 0.0317 0.0791 0.0054 0.0298 0.0239 0.0186 0.0161 0.0156 -0.0898 -0.1636">
            <LRDFeature positionX="6" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1362">
        <HistogramWeakHypothesis predictionValues="-0.0952 0.0586 0.0503 0.0352 -0.0088 0.0034 -0.0786 -0.0337 0.0371 -0.0742 -0.0713 -0.0366 -0.0332 0.0171 0.0103 0.0776 0.0259">
            <LRDFeature positionX="20" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1445">
        <HistogramWeakHypothesis predictionValues="0.2178 0.0757 0 0.0117 0.0083 -0.0049 -0.0171 -0.0732 -0.0073 -0.0371 -0.0059 -0.0273 0.0088 -0.0166 -0.0112 0.0244 0.1343">
            <LRDFeature positionX="5" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1216">
        <HistogramWeakHypothesis predictionValues="0.0391 -0.0801 0.0068 -0.0679 -0.0356 -0.0557 0.0332 -0.0801 0.0117 -0.0688 0.0552 0.0327 0.0137 -0.0098 0.0229 -0.0845 0.0752">
            <LRDFeature positionX="0" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1216">
        <HistogramWeakHypothesis predictionValues="0.2368 0.1641 0.0669 -0.0557 -0.0693 -0.0142 -0.022 0.0356 -0.061 0.0405 0.0059 0.0547 -0.0156 0.0029 0.0547 -0.0176 -0.0474">
            <LRDFeature positionX="15" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1436">
        <HistogramWeakHypothesis predictionValues="-0.0605 -0.0122 -0.0073 0.103 0.0049 -0.0127 0.0093 -0.0146 0.1777 -0.0239 -0.0103 -0.0239 0.0444 -0.0195 -0.167 -0.0708 -0.0132">
            <LRDFeature positionX="5" positionY="7" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1631">
        <HistogramWeakHypothesis predictionValues="-0.041 -0.0566 -0.0298 -0.0049 0.0498 0.0391 0.0083 -0.0151 -0.0391 -0.0225 0.0313 0.0225 0.0112 -0.0825 -0.2017 -0.3872 -0.2905">
            <LRDFeature positionX="9" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.165">
        <HistogramWeakHypothesis predictionValues="-0.0557 0.1587 0.0737 0.0361 0.0293 0.0015 -0.0098 -0.0225 -0.0825 0.0078 -0.0225 -0.0386 0.0103 0.0903 0.1011 0.2549 0.2085">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1494">
        <HistogramWeakHypothesis predictionValues="-0.1987 0.0386 0.0469 0.0488 -0.0205 -0.0425 -0.0459 0.021 0.0581 0.063 0.0317 -0.022 -0.002 -0.0083 -0.1416 -0.1416 -0.1421">
            <LRDFeature positionX="2" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1558">
        <HistogramWeakHypothesis predictionValues="-0.2827 -0.1748 -0.0254 0.0015 0.0845 0.0269 -0.0264 -0.0337 0.103 -0.0181 0.0337 0.0288 -0.0366 0.001 -0.0029 -0.0288 -0.0107">
            <LRDFeature positionX="0" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1475">
        <HistogramWeakHypothesis predictionValues="0.188 0.1743 0.1221 0.0615 0.0845 0.0713 -0.0093 -0.0562 -0.106 0.001 -0.001 -0.0371 0.0464 0.0405 0.063 0.189 0.2285">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1509">
        <HistogramWeakHypothesis predictionValues="-0.2734 -0.2847 -0.146 -0.124 0.0059 0.0088 0.0479 0.0508 -0.0342 0.0044 -0.0098 0.0063 -0.0068 -0.0498 -0.0474 -0.231 -0.1436">
            <LRDFeature positionX="10" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1636">
        <HistogramWeakHypothesis predictionValues="0.1108 -0.1118 -0.1274 -0.0513 -0.1138 0.0156 -0.0342 -0.0024 0.0723 0.0181 0.0308 -0.0151 -0.1001 -0.1807 -0.1938 -0.1489 -0.1563">
            <LRDFeature positionX="15" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1499">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.0371 -0.0542 -0.0947 -0.0508 -0.0054 0.0391 0.0361 0.0562 0.0557 0.0259 0.0464 -0.0015 0.0332 0.0444 -0.0024 -0.0947">
            <LRDFeature positionX="14" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1484">
        <HistogramWeakHypothesis predictionValues="0.0093 0.0029 0.0518 0.0205 -0.0078 -0.0103 -0.064 -0.0591 -0.0576 -0.0889 -0.0737 -0.0337 -0.0103 0.0479 0.061 0.0142 -0.0854">
            <LRDFeature positionX="21" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.165">
        <HistogramWeakHypothesis predictionValues="-0.0112 -0.0322 -0.1426 -0.04 -0.147 -0.0918 0.0005 0.0508 0.0439 -0.0132 0.0386 0.0044 -0.0464 -0.0928 -0.1201 -0.1309 -0.1528">
            <LRDFeature positionX="12" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1802">
        <HistogramWeakHypothesis predictionValues="-0.0933 0.0298 0.0396 0.0132 0.0215 0.0269 0.002 0.001 0.0142 -0.0508 -0.0039 -0.0576 -0.0244 -0.0024 0.0293 0.0967 0.0459">
            <LRDFeature positionX="5" positionY="2" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1523">
        <HistogramWeakHypothesis predictionValues="0.0479 -0.123 -0.043 -0.1445 -0.1133 -0.0557 0.0474 0.0444 -0.0781 0.0259 0.0059 -0.0313 -0.0142 -0.0298 -0.0537 0.0234 0.1719">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1626">
        <HistogramWeakHypothesis predictionValues="-0.0728 0.002 0.0054 0.0259 0.0464 0.0093 0.0107 0.04 -0.0313 0.0088 0.0093 0.0415 0.0361 0.061 0.0093 0.0098 -0.125">
            <LRDFeature positionX="17" positionY="17" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1812">
        <HistogramWeakHypothesis predictionValues="-0.0518 0.0747 0.0732 -0.0024 -0.0259 -0.042 -0.0645 -0.0146 0.0112 -0.0059 0.0181 0.0781 0.144 0.1206 0.0498 0.0005 -0.0508">
            <LRDFeature positionX="8" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1709">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0845 0.0566 0.0347 0.0117 -0.0576 -0.0591 -0.0693 -0.0654 -0.084 -0.0234 -0.0415 0.0083 -0.0005 0.04 0.0752 0.0586">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1768">
        <HistogramWeakHypothesis predictionValues="-0.1338 -0.0269 -0.0288 -0.0146 0.0186 0.0327 0.0269 0.0801 0.0566 0.0723 -0.0562 -0.0259 -0.0942 -0.0405 -0.1294 -0.0649 0.0381">
            <LRDFeature positionX="7" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1885">
        <HistogramWeakHypothesis predictionValues="0.2515 0.1182 0.0776 -0.0181 0.0005 -0.0322 -0.063 -0.0098 0.0049 -0.0132 0.0015 0.0205 0.0063 0.0479 0.1069 0.0957 -0.0166">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1909">
        <HistogramWeakHypothesis predictionValues="0.1021 0.0542 -0.0142 0.022 -0.0034 -0.0244 -0.0405 -0.0454 -0.0146 -0.0723 -0.0576 0.0142 0.0068 0.0664 -0.002 -0.0039 0.1641">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1958">
        <HistogramWeakHypothesis predictionValues="0.1133 0.0532 0.0791 0.0156 0.0107 -0.0298 0.0073 -0.0298 -0.0718 -0.0278 0.0151 0.0054 0.0029 0.0503 0.1079 0.1807 0.3247">
            <LRDFeature positionX="18" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2021">
        <HistogramWeakHypothesis predictionValues="0.1318 0.2051 0.147 0.0527 0.0093 -0.0171 -0.0024 -0.0156 -0.0884 -0.0151 -0.0146 -0.002 0.0327 0.085 0.1548 0.2646 0.2686">
            <LRDFeature positionX="14" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1934">
        <HistogramWeakHypothesis predictionValues="0.1509 0.0439 -0.0122 0.0649 0.0166 -0.0356 0.0195 -0.0972 0.0327 -0.0908 -0.0171 -0.0313 0.0264 0.0811 -0.0146 -0.0366 -0.084">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1963">
        <HistogramWeakHypothesis predictionValues="0.0083 -0.0405 0.0176 0.0176 -0.0239 0.0234 0.0029 -0.0918 -0.0518 -0.0576 0.0034 -0.0713 0.0347 -0.0122 0.0068 -0.0532 0.0718">
            <LRDFeature positionX="0" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2031">
        <HistogramWeakHypothesis predictionValues="-0.042 0.0308 -0.0034 0.0518 0.0464 0.0229 -0.0181 0.0005 0.0942 -0.0151 -0.0396 -0.0186 -0.0239 -0.064 -0.0396 0.0933 0.0327">
            <LRDFeature positionX="18" positionY="7" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2002">
        <HistogramWeakHypothesis predictionValues="0.106 0.0898 0.0098 -0.0254 -0.0449 -0.0552 -0.0171 -0.0088 -0.0215 0.022 -0.0259 -0.0142 -0.042 -0.0313 0.0288 0.084 0.064">
            <LRDFeature positionX="6" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1987">
        <HistogramWeakHypothesis predictionValues="0.0195 0.0571 -0.1919 0.0381 0.0684 -0.0049 0.0327 0.0249 -0.0459 -0.0063 -0.0283 -0.0669 0.0054 0.083 0.1089 0.1729 0.2354">
            <LRDFeature positionX="6" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1958">
        <HistogramWeakHypothesis predictionValues="0.0044 0.0796 0.0952 0.04 -0.0059 -0.0078 -0.0669 -0.0396 0.0078 -0.0996 -0.063 -0.0376 0.0024 0.0308 0.0264 0.0488 0.0811">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1895">
        <HistogramWeakHypothesis predictionValues="-0.0996 -0.1655 -0.0752 -0.0649 -0.042 0.0078 0.062 0.0479 -0.0557 0.0156 -0.0039 -0.0435 -0.0957 0.0039 0.0024 -0.0322 0.0688">
            <LRDFeature positionX="17" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2031">
        <HistogramWeakHypothesis predictionValues="0.144 0.1206 0.1694 0.0083 -0.0791 -0.0278 0.0293 -0.0195 -0.1123 0.0083 -0.0034 -0.0068 0.0488 0.1279 0.1108 0.1504 0.1445">
            <LRDFeature positionX="5" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2139">
        <HistogramWeakHypothesis predictionValues="-0.0098 -0.0435 -0.0635 -0.1118 -0.083 -0.0698 -0.0078 0.0186 0.021 0.0327 0.0278 -0.0137 -0.0557 -0.1592 -0.1362 -0.2773 -0.2739">
            <LRDFeature positionX="0" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2178">
        <HistogramWeakHypothesis predictionValues="0.0396 -0.0073 -0.0645 -0.0596 -0.0161 0.0244 -0.0503 0.0981 0.0239 0.0952 -0.0088 0.0142 -0.0073 -0.0562 -0.0986 -0.043 0.0376">
            <LRDFeature positionX="17" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.208">
        <HistogramWeakHypothesis predictionValues="0.0693 0.1118 0.104 0.0264 0.021 -0.0156 -0.063 -0.1006 -0.1372 -0.0352 -0.0806 0.001 -0.0107 0.0195 0.0396 0.0215 0.0332">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2241">
        <HistogramWeakHypothesis predictionValues="0.0508 0.0313 0.0581 0.061 0.1104 0.0552 -0.0244 -0.002 0.1152 -0.0527 -0.0234 -0.002 0.0835 0.1777 0.1699 -0.0513 0.0049">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2251">
        <HistogramWeakHypothesis predictionValues="-0.1895 -0.1006 -0.0425 -0.0474 0.0015 -0.0234 0.0142 0.0117 -0.0122 0.061 0.019 0.0024 0.019 0.0259 -0.0454 -0.1699 -0.3052">
            <LRDFeature positionX="17" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.228">
        <HistogramWeakHypothesis predictionValues="0.1982 0.0747 0.0078 0.0034 -0.0234 -0.0425 -0.0298 -0.0391 -0.0293 -0.0137 0.0029 0.0029 -0.0557 0.0562 0.1104 0.0908 0.0933">
            <LRDFeature positionX="6" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2334">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.165 -0.1499 -0.25 -0.0874 -0.0649 -0.042 -0.0215 -0.0327 0.0298 0.0327 0.0376 0.0039 -0.0796 -0.0913 -0.1206 -0.1382">
            <LRDFeature positionX="6" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.231">
        <HistogramWeakHypothesis predictionValues="-0.084 0.2656 0.1934 0.0083 0.0298 0.0645 -0.042 -0.0405 0.1245 0.0078 0.041 0.0669 0.0581 0.0693 0.0942 0.0723 0.0532">
            <LRDFeature positionX="12" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2236">
        <HistogramWeakHypothesis predictionValues="-0.0786 -0.1108 -0.0249 -0.0435 -0.0376 0.002 0.0259 0.0386 -0.0825 0.0444 0.0249 -0.0161 -0.064 -0.0581 -0.1479 -0.1982 -0.0825">
            <LRDFeature positionX="9" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2217">
        <HistogramWeakHypothesis predictionValues="0.1035 -0.1528 -0.1372 -0.0459 -0.0479 -0.0068 0.0093 0.063 -0.0747 0.0195 0.0249 -0.0005 -0.0454 -0.0674 -0.1201 -0.2935 -0.0625">
            <LRDFeature positionX="6" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2168">
        <HistogramWeakHypothesis predictionValues="0.1104 0.1465 0.0132 0.0303 -0.0112 -0.0591 -0.0591 -0.0503 0.0176 -0.0264 -0.0068 -0.0273 0.0781 0.0483 -0.0615 -0.0542 0.1279">
            <LRDFeature positionX="21" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2251">
        <HistogramWeakHypothesis predictionValues="-0.1519 -0.0254 -0.0049 -0.0215 0.0493 0.043 -0.0317 0.0869 -0.0137 0.0386 -0.0327 -0.0044 -0.0229 -0.0747 -0.0449 0.0488 0.1475">
            <LRDFeature positionX="10" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2158">
        <HistogramWeakHypothesis predictionValues="-0.0674 0.1265 -0.0454 0.0146 -0.0322 -0.0928 -0.04 0.0327 0.0645 0.0283 -0.0356 -0.0547 0.0024 0.0083 0.0347 0.1416 0.1743">
            <LRDFeature positionX="0" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2373">
        <HistogramWeakHypothesis predictionValues="0.0737 0.0488 0.0151 -0.0015 -0.0273 -0.0347 -0.0298 -0.0337 0.0181 -0.0088 0.0303 0.0083 -0.0112 0.0078 0.0479 0.2163 0.2661">
            <LRDFeature positionX="9" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2388">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.1187 -0.0464 -0.0083 0.0669 0.0698 0.0044 0.0244 -0.0259 0.0234 -0.0093 0.0322 0.0073 -0.002 0.0264 -0.0742 -0.0781">
            <LRDFeature positionX="12" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2314">
        <HistogramWeakHypothesis predictionValues="0.1997 0.1479 0.0352 -0.0171 -0.0859 -0.0884 -0.0391 0.0396 0.0483 0.0439 0 0.0078 -0.0005 -0.0156 -0.0264 -0.0396 0.1064">
            <LRDFeature positionX="7" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.25">
        <HistogramWeakHypothesis predictionValues="0.0933 -0.0293 0.0991 0.0674 0.0557 0.0049 -0.0059 -0.0132 0.0054 -0.0239 -0.0234 -0.0532 0.0161 0.0845 0.0913 0.1563 0.0181">
            <LRDFeature positionX="9" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2266">
        <HistogramWeakHypothesis predictionValues="-0.1104 -0.1016 -0.0537 -0.0161 -0.0728 -0.0464 -0.0293 -0.0581 -0.0693 -0.0103 0.0498 0.0474 0.0347 0.0229 0.022 0.0137 -0.2041">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2476">
        <HistogramWeakHypothesis predictionValues="-0.022 0.0405 0.125 0.0806 -0.0342 -0.0493 -0.0132 -0.0317 -0.0352 -0.0674 0.002 0.0503 -0.0015 0.0659 0.0415 0.019 0.0239">
            <LRDFeature positionX="11" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.252">
        <HistogramWeakHypothesis predictionValues="-0.1284 -0.1265 -0.2139 -0.1509 -0.104 -0.0703 -0.0283 -0.0083 0.0029 0.0264 0.0537 0.0093 0.0117 -0.021 -0.0903 -0.0415 -0.2056">
            <LRDFeature positionX="15" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2603">
        <HistogramWeakHypothesis predictionValues="-0.0625 -0.1982 -0.1929 -0.0645 -0.0776 0.0044 0.0259 0.0205 0.0239 -0.0088 0.0361 0.0303 -0.0693 -0.1021 -0.1899 -0.1279 -0.0723">
            <LRDFeature positionX="15" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2651">
        <HistogramWeakHypothesis predictionValues="0.0244 0.0425 -0.0151 0.0107 -0.0059 -0.0391 -0.0127 -0.0249 0.0054 -0.0054 -0.0542 -0.043 0.019 -0.022 0.0435 0.0762 0.2383">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2734">
        <HistogramWeakHypothesis predictionValues="0.1494 0.1787 0.1167 0.0991 0.0449 -0.0225 -0.0239 0.0322 -0.0039 -0.0366 -0.0503 -0.0376 0.0288 0.1045 0.125 0.1016 0.0112">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2749">
        <HistogramWeakHypothesis predictionValues="0.0376 0.041 0.0542 0.0366 0.0391 -0.0054 -0.0513 -0.0205 0.0161 -0.0479 -0.0469 0.0122 -0.0156 0.0762 0.1138 0.2441 0.1465">
            <LRDFeature positionX="15" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2622">
        <HistogramWeakHypothesis predictionValues="0.0723 0.0889 0.0459 0.0068 -0.0459 -0.0386 -0.0371 0.0303 -0.0513 0.0376 -0.0137 0.02 0.0356 0.0513 -0.0317 -0.0928 -0.2026">
            <LRDFeature positionX="14" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2769">
        <HistogramWeakHypothesis predictionValues="0.0269 0.0415 0.0186 0.0322 -0.0063 -0.0112 -0.0869 -0.0903 -0.0327 -0.002 -0.0684 0.0239 -0.022 0.0527 -0.0171 0.0454 0.1807">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2725">
        <HistogramWeakHypothesis predictionValues="-0.0864 -0.0078 -0.001 0.0479 0.0317 0.0273 0.0093 0.021 0.0342 -0.021 -0.062 -0.0942 -0.1943 -0.168 -0.1504 0.0239 -0.1216">
            <LRDFeature positionX="5" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2817">
        <HistogramWeakHypothesis predictionValues="-0.1729 -0.1909 -0.1255 -0.0459 0.0337 0.0156 0.0142 0.0459 0.0127 0.0288 -0.0059 0.0005 -0.0093 0.0195 -0.0811 -0.1011 -0.0322">
            <LRDFeature positionX="16" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3047">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.1943 -0.0566 -0.0918 -0.0591 -0.0244 -0.0005 -0.0171 -0.0117 0.021 0.0303 0.0278 -0.0029 -0.0361 -0.2573 -0.1738 -0.4175">
            <LRDFeature positionX="7" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3066">
        <HistogramWeakHypothesis predictionValues="0.0991 0.1577 0.1543 0.1108 0.0254 0.0322 -0.0283 -0.0322 -0.0322 -0.0327 0.001 0.0034 0.0435 0.0684 0.1411 0.1899 0.0298">
            <LRDFeature positionX="13" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2744">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.0566 -0.0786 -0.063 -0.0225 0.0317 0.0322 -0.0034 0.0361 0.0435 0.0186 0.0361 0.0103 -0.0679 -0.0806 -0.1606 -0.2266">
            <LRDFeature positionX="14" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2974">
        <HistogramWeakHypothesis predictionValues="0.0869 0.0576 0.0483 0.002 -0.0293 -0.0044 -0.0425 -0.022 -0.064 -0.0356 -0.0605 -0.0093 0.0156 0.0132 0.0454 0.0415 0.1216">
            <LRDFeature positionX="2" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3101">
        <HistogramWeakHypothesis predictionValues="-0.0024 -0.0972 -0.0698 0.0127 0.0073 0.0049 0.0039 0 0.1694 -0.0029 -0.0747 0.0029 -0.001 0.0635 0.0483 0.0264 -0.0225">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2988">
        <HistogramWeakHypothesis predictionValues="0.1553 0.146 0.0576 0.0483 0.0435 -0.0352 0.0049 -0.0684 -0.0625 -0.0293 0.0439 -0.0332 -0.0044 0.0059 -0.0527 -0.021 0.0947">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3022">
        <HistogramWeakHypothesis predictionValues="0.1553 0.1514 0.1582 0.1021 0.0122 -0.0483 -0.0347 -0.0122 -0.0439 -0.0298 0 -0.0142 0.019 0.0786 0.0815 0.0938 0.1797">
            <LRDFeature positionX="10" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2979">
        <HistogramWeakHypothesis predictionValues="0.0039 0.0205 0.0425 0.0508 0.0122 -0.0366 -0.0146 -0.0356 -0.0034 -0.0425 -0.0347 -0.0244 0.0449 0.0166 0.1177 0.2124 0.104">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2935">
        <HistogramWeakHypothesis predictionValues="-0.0591 -0.0234 -0.0425 0.0015 0.0273 0.0288 0.0459 0.0293 -0.0034 0.0503 0.0508 0.0703 0.0273 0.0039 0.0205 -0.0376 -0.1172">
            <LRDFeature positionX="15" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3018">
        <HistogramWeakHypothesis predictionValues="0.1055 0.0332 0.0342 0.0342 0.0049 -0.0376 -0.0488 -0.0654 0.0308 -0.0527 -0.0161 0.0083 -0.0459 -0.0283 0.0029 0.0522 0.0928">
            <LRDFeature positionX="17" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3062">
        <HistogramWeakHypothesis predictionValues="-0.0933 0.0308 -0.0098 -0.0479 0.0205 -0.0176 0.0029 -0.0249 -0.001 0.0664 0.1113 0.0874 0.0464 -0.1055 -0.1763 -0.1563 -0.0347">
            <LRDFeature positionX="7" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.311">
        <HistogramWeakHypothesis predictionValues="-0.0757 0.0361 -0.0444 -0.0005 0.0029 -0.0542 -0.0493 -0.0459 0.001 -0.0073 -0.0483 -0.0239 -0.0278 0.04 0.0078 0.1191 -0.0313">
            <LRDFeature positionX="21" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3062">
        <HistogramWeakHypothesis predictionValues="0.0244 0.064 0.0586 0.0981 0.1309 0.1084 -0.0049 0.0122 0.1079 -0.0532 0.0078 0.064 0.0688 0.0522 0.0625 0.0713 0.0903">
            <LRDFeature positionX="18" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2993">
        <HistogramWeakHypothesis predictionValues="0.082 0.1064 0.1035 0.0396 0.0132 -0.0093 -0.0396 -0.0435 -0.106 -0.0615 -0.0879 -0.0371 -0.0176 0.0352 0.0298 0.0317 0.0342">
            <LRDFeature positionX="0" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3208">
        <HistogramWeakHypothesis predictionValues="0.3247 0.0835 0.0483 0.0356 0.0127 -0.0229 -0.0132 -0.0356 -0.0288 -0.0464 -0.022 -0.0049 -0.0352 -0.0005 0.0493 0.0703 -0.0259">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3257">
        <HistogramWeakHypothesis predictionValues="-0.0303 -0.2046 -0.0894 -0.0425 -0.0308 -0.0166 0.0244 0.0234 0.0771 0.0132 0.0347 0.0205 -0.0039 -0.0273 -0.061 -0.1826 -0.144">
            <LRDFeature positionX="17" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3223">
        <HistogramWeakHypothesis predictionValues="0.1465 -0.0059 0.0313 0.0225 -0.0054 0.0137 -0.0283 -0.0386 -0.0918 -0.0684 -0.0537 -0.0405 -0.0083 0.0498 0.1035 0.0933 0.124">
            <LRDFeature positionX="7" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3252">
        <HistogramWeakHypothesis predictionValues="0.002 0.0317 0.0161 0.0142 0.0337 0.0684 -0.002 -0.0664 0.0361 -0.0854 -0.0156 0.0337 0.0435 0.021 0.0479 0.0566 0.1104">
            <LRDFeature positionX="4" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3276">
        <HistogramWeakHypothesis predictionValues="0.1343 0.0591 0.0977 0.1377 0.0068 -0.022 -0.0015 -0.0127 -0.0361 -0.0269 -0.0298 -0.0225 0.0186 0.1211 0.1035 0.1606 0.0352">
            <LRDFeature positionX="3" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3447">
        <HistogramWeakHypothesis predictionValues="-0.3628 -0.4097 -0.2168 -0.0547 -0.0142 0.0215 0.0293 -0.002 -0.0303 -0.0151 0.0122 0.0273 0.021 -0.0273 -0.0767 -0.104 -0.0391">
            <LRDFeature positionX="9" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.354">
        <HistogramWeakHypothesis predictionValues="-0.0278 -0.0742 -0.0405 -0.1396 -0.1738 -0.0894 -0.0591 0.0132 0.041 0.0322 0.0024 0.0146 -0.0264 -0.063 -0.0747 0.0449 -0.062">
            <LRDFeature positionX="0" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3496">
        <HistogramWeakHypothesis predictionValues="-0.1479 -0.0566 0.0171 -0.0054 0.0444 0.019 -0.0073 0.0186 -0.0039 0.0151 -0.0059 0.0342 0.0361 -0.0083 -0.022 -0.1016 -0.2456">
            <LRDFeature positionX="9" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3564">
        <HistogramWeakHypothesis predictionValues="-0.1816 -0.0684 -0.0791 0.0386 -0.0015 0.0293 -0.0273 -0.0117 -0.0264 0.0244 0.0674 -0.0151 -0.0825 -0.104 -0.0908 -0.0571 -0.0215">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3604">
        <HistogramWeakHypothesis predictionValues="-0.166 -0.1621 -0.0244 -0.0244 0 0.0068 0.0059 0.022 0.0137 0.0474 0.0405 -0.0112 -0.0078 -0.0078 -0.0791 -0.1216 -0.1904">
            <LRDFeature positionX="12" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3672">
        <HistogramWeakHypothesis predictionValues="0.1431 0.1343 0.2563 0.187 0.0728 0.061 0.0293 0.0366 0.1011 -0.0029 -0.0093 -0.0122 -0.0117 -0.0166 -0.0156 -0.0308 -0.1143">
            <LRDFeature positionX="0" positionY="9" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3491">
        <HistogramWeakHypothesis predictionValues="-0.1426 -0.0518 -0.0083 0.0386 0.0586 0.0415 -0.0112 -0.0205 0.0669 -0.0342 -0.0127 -0.002 0.0137 0.0015 0.0518 0.0273 -0.0942">
            <LRDFeature positionX="12" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3701">
        <HistogramWeakHypothesis predictionValues="-0.0757 -0.0757 -0.0234 0.002 -0.0078 -0.0049 -0.0054 0.0313 -0.0513 0.021 0.0171 -0.0073 -0.0894 -0.0776 0.0254 0.1504 0.3027">
            <LRDFeature positionX="9" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3726">
        <HistogramWeakHypothesis predictionValues="0.1226 0.0264 0.0059 0.0381 0.021 -0.0029 -0.0415 -0.0229 -0.0732 -0.0464 -0.0205 -0.0283 -0.0273 -0.0415 -0.0322 0.0757 0.0884">
            <LRDFeature positionX="10" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3647">
        <HistogramWeakHypothesis predictionValues="-0.0483 -0.0835 -0.1289 -0.0391 0 -0.001 0.043 0.0269 0.0195 0.0566 0.0376 0.0034 -0.0117 -0.0625 -0.165 -0.1567 -0.1602">
            <LRDFeature positionX="21" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3906">
        <HistogramWeakHypothesis predictionValues="-0.0679 -0.104 -0.02 -0.0488 -0.0259 0.04 0.02 0.0298 0.0537 0.0361 0.0313 0.0156 0.0547 0.0425 -0.0015 -0.0337 -0.1108">
            <LRDFeature positionX="6" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3921">
        <HistogramWeakHypothesis predictionValues="0.1187 0.1445 0.1938 0.1855 0.0527 -0.0601 -0.0488 -0.0059 -0.0732 -0.0098 0.0015 0.0103 0.0845 0.021 0.0522 -0.063 -0.1265">
            <LRDFeature positionX="1" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3911">
        <HistogramWeakHypothesis predictionValues="-0.0132 0.0195 -0.0664 -0.0503 -0.1001 -0.0005 0.0596 -0.001 -0.002 0.0093 -0.0288 -0.0386 -0.0928 -0.0557 -0.1201 -0.1445 -0.0869">
            <LRDFeature positionX="8" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3896">
        <HistogramWeakHypothesis predictionValues="-0.2593 -0.1001 -0.1133 -0.1172 -0.0776 -0.0283 0.0435 0.0078 0.0771 0.0342 0.0522 0.0254 -0.0317 -0.0127 0.0103 -0.0029 -0.021">
            <LRDFeature positionX="7" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3979">
        <HistogramWeakHypothesis predictionValues="0.1304 0.0581 0.0752 0.0889 0.0977 -0.0283 -0.0347 -0.0356 -0.0581 -0.0146 -0.0151 0.0015 0.0659 0.0386 0.084 0.0171 -0.2129">
            <LRDFeature positionX="8" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4019">
        <HistogramWeakHypothesis predictionValues="-0.0088 -0.1357 -0.0332 -0.0225 -0.0898 -0.0356 0.0435 0.0283 0.0444 0.0283 0.0015 -0.0103 0.0059 -0.165 -0.1489 -0.2075 -0.0298">
            <LRDFeature positionX="15" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4058">
        <HistogramWeakHypothesis predictionValues="0.1533 0.23 0.0845 0.0054 0.0273 -0.0308 -0.0044 -0.0059 -0.0439 0.001 -0.0049 -0.0278 -0.0332 0.019 0.0684 0.1147 0.2939">
            <LRDFeature positionX="8" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3999">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.0923 -0.0454 0.0054 -0.0132 0.0166 0.0366 0.04 -0.0664 0.0005 0.0068 -0.0596 -0.0649 -0.1016 -0.0942 -0.0479 -0.0215">
            <LRDFeature positionX="2" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4175">
        <HistogramWeakHypothesis predictionValues="0.0073 0.0249 -0.0625 -0.0703 -0.1367 -0.0615 -0.0059 0.0313 0.0308 -0.0034 0.0366 -0.022 -0.0034 -0.1021 -0.1313 -0.1484 -0.2158">
            <LRDFeature positionX="12" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4146">
        <HistogramWeakHypothesis predictionValues="-0.0742 -0.064 -0.0278 -0.0234 -0.0249 -0.0347 0.0645 -0.0073 0.2808 0.0356 0.0698 0.0078 0.0127 0.0454 0.0122 -0.0498 -0.0239">
            <LRDFeature positionX="3" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3633">
        <HistogramWeakHypothesis predictionValues="-0.1343 -0.1191 -0.1123 -0.0386 -0.022 0.0015 0.0293 0.02 -0.0356 0.0225 0.0474 0.0337 0.0278 -0.0972 -0.1421 -0.1284 -0.0835">
            <LRDFeature positionX="4" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3911">
        <HistogramWeakHypothesis predictionValues="0.0415 0.1753 0.0898 0.0283 0.02 -0.0225 -0.0034 -0.0342 0.0522 -0.0239 -0.0386 -0.0391 0.0688 0.0859 0.0483 0.103 0.1006">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4111">
        <HistogramWeakHypothesis predictionValues="0.3501 0.1865 0.0254 -0.0586 -0.0796 -0.0508 -0.0137 0.0068 0.0317 0.0176 -0.0029 -0.0024 -0.0181 0.0391 0.0239 0.1016 -0.0068">
            <LRDFeature positionX="12" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.416">
        <HistogramWeakHypothesis predictionValues="0.0464 0.0249 0.0107 0.0479 0.022 -0.0229 -0.0635 -0.0498 0.0381 -0.0415 -0.0723 0.0044 -0.0137 0.0601 -0.0127 0.0225 0.1211">
            <LRDFeature positionX="9" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4229">
        <HistogramWeakHypothesis predictionValues="0.1187 -0.0566 0.1777 0.2031 0.1328 0.0479 0.0122 -0.0337 -0.0479 -0.0181 -0.0122 -0.0181 0.0273 0.0552 0.0029 -0.0737 0.0479">
            <LRDFeature positionX="13" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4131">
        <HistogramWeakHypothesis predictionValues="0.0303 0.0376 0.0059 0.0591 0.02 -0.0254 0.0049 -0.0518 -0.0005 -0.0122 -0.0952 -0.0132 0.0562 0.0239 0.0439 0.0537 0.0527">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4258">
        <HistogramWeakHypothesis predictionValues="0.1753 0.1235 0.0942 -0.0049 -0.0171 -0.0396 -0.0679 -0.02 -0.0044 0.0054 -0.0449 0.0039 0.0098 0.0317 0.0049 -0.0054 0.0137">
            <LRDFeature positionX="6" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4141">
        <HistogramWeakHypothesis predictionValues="-0.1646 -0.0811 -0.0488 0.0259 0.061 0.0229 0.0205 0.042 -0.0034 0.0352 0.0303 0.0225 0.0366 -0.0088 -0.0376 -0.082 -0.1748">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4263">
        <HistogramWeakHypothesis predictionValues="0.1089 -0.0146 -0.0562 -0.0156 0.0234 -0.002 0.0146 0.0244 -0.1479 -0.0386 -0.0356 0.002 -0.0073 0.0449 0.042 -0.0229 0.1338">
            <LRDFeature positionX="20" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4204">
        <HistogramWeakHypothesis predictionValues="-0.4453 -0.2163 -0.0229 0.0562 0.021 0.0254 0.0132 -0.0254 0.0342 -0.0522 -0.0581 -0.0728 0.0288 0.021 0.0615 0.0356 -0.0186">
            <LRDFeature positionX="4" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4297">
        <HistogramWeakHypothesis predictionValues="-0.0308 -0.0186 0.0166 0.0059 0.0537 -0.0059 -0.0234 -0.0366 -0.0229 -0.0332 -0.0161 -0.0293 -0.0073 0.0132 0.1299 0.1318 0.187">
            <LRDFeature positionX="2" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4238">
        <HistogramWeakHypothesis predictionValues="-0.2339 0.0776 -0.0103 0.0171 0.0098 0.0313 0.001 -0.0508 -0.0083 -0.1006 -0.043 -0.04 -0.0293 0.0112 0.002 0.0674 0.0488">
            <LRDFeature positionX="18" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4243">
        <HistogramWeakHypothesis predictionValues="-0.1431 -0.1489 -0.1069 -0.02 -0.0254 0.0449 0.0337 -0.0186 0.0552 0.0186 0.0156 0.0288 -0.0024 -0.0903 -0.0972 -0.0552 -0.0942">
            <LRDFeature positionX="17" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4351">
        <HistogramWeakHypothesis predictionValues="-0.1572 -0.1855 -0.1045 -0.0151 -0.0195 -0.0034 0.043 0.0288 -0.0215 0.0342 0.0439 0.0327 -0.0249 -0.0679 -0.0356 -0.0376 -0.166">
            <LRDFeature positionX="13" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4404">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.0137 -0.0186 -0.0029 0.0015 -0.0171 -0.0239 0.042 0.0029 0.0723 -0.0332 0.0195 0.0078 -0.0767 -0.04 0.0386 0.1123">
            <LRDFeature positionX="9" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4385">
        <HistogramWeakHypothesis predictionValues="0.106 0.0869 0.0571 0.02 -0.0381 -0.0127 -0.0391 -0.0234 -0.1279 -0.0186 0.001 0.0156 -0.0098 0.0703 0.1313 0.0654 0.0664">
            <LRDFeature positionX="6" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4326">
        <HistogramWeakHypothesis predictionValues="0.0229 0.146 -0.0186 0.0615 -0.0132 -0.043 0.0308 0.0278 -0.0356 -0.0176 0.0234 0.0293 0.0254 -0.082 -0.1416 -0.2593 -0.2529">
            <LRDFeature positionX="4" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4321">
        <HistogramWeakHypothesis predictionValues="0.0693 0.061 0.0034 0.0986 -0.0005 -0.0293 0.0068 -0.0498 -0.0151 -0.0732 -0.022 -0.043 0.0376 0.0649 0.0244 -0.0527 0.0142">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4453">
        <HistogramWeakHypothesis predictionValues="-0.1323 -0.2358 -0.1797 -0.127 -0.0054 0.0034 0.0171 -0.0137 0.1309 0.0303 0.0137 0.0229 -0.0498 -0.1016 -0.0439 -0.0479 0.0063">
            <LRDFeature positionX="11" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4399">
        <HistogramWeakHypothesis predictionValues="0.1777 0.0283 0.0049 0.0308 0.0649 0.0386 -0.0298 -0.0391 0.0044 -0.0645 -0.0132 0.0244 0.0039 0.0508 0.0474 0.1592 0.103">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4434">
        <HistogramWeakHypothesis predictionValues="-0.1758 -0.0098 -0.1152 -0.082 -0.0488 -0.0068 0.0142 0.0371 -0.0664 0.0493 0.0146 -0.0386 -0.0454 -0.0732 -0.0527 0.0132 0.1743">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4458">
        <HistogramWeakHypothesis predictionValues="0.1255 0.0728 -0.0146 0.0186 -0.0327 0.0107 -0.0601 -0.085 0.0088 -0.0117 -0.0537 -0.002 -0.002 0.0122 0.0576 0.0234 -0.0762">
            <LRDFeature positionX="19" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4414">
        <HistogramWeakHypothesis predictionValues="-0.0303 -0.0444 -0.0762 0.0151 0.0693 -0.0508 -0.0181 -0.0171 0.0762 -0.0313 -0.0366 -0.0327 0.0527 0.0366 -0.0366 -0.0195 -0.1411">
            <LRDFeature positionX="2" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4512">
        <HistogramWeakHypothesis predictionValues="-0.2168 -0.1709 -0.0874 -0.0405 -0.0161 0.0005 0.0034 0.042 0.001 0.0225 0.0273 0.0293 0.0146 -0.0566 -0.0508 -0.0498 -0.1851">
            <LRDFeature positionX="8" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4585">
        <HistogramWeakHypothesis predictionValues="0.2495 0.1885 0.0376 0.0317 0.0303 -0.0342 0.0039 -0.0098 -0.1089 -0.0239 0.0137 0.041 0.0317 0.1025 0.0278 0.2124 0.2134">
            <LRDFeature positionX="9" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4634">
        <HistogramWeakHypothesis predictionValues="0.1284 -0.0854 -0.0835 -0.0396 -0.0093 -0.0347 0.0332 -0.0156 -0.022 -0.0439 0.0366 0.0239 -0.0117 0.0195 0.0854 0.0176 0.0996">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4663">
        <HistogramWeakHypothesis predictionValues="0.0479 0.04 0.1509 0.0425 0.0435 -0.0459 -0.0073 -0.0015 -0.0918 0.0229 -0.0376 -0.0366 0.0361 0.0698 0.0791 0.0859 0.0454">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4766">
        <HistogramWeakHypothesis predictionValues="0.0723 0.0771 -0.022 0.1172 0.1465 0.0952 0.0483 -0.0278 0.0728 -0.0405 0.0054 0.0684 0.0762 0.0479 -0.0073 0.0684 0.083">
            <LRDFeature positionX="0" positionY="13" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4761">
        <HistogramWeakHypothesis predictionValues="-0.0225 -0.0742 0.0449 -0.0059 0.0361 -0.0356 -0.0063 -0.061 -0.0142 -0.0493 0.0029 -0.0029 0.0742 -0.0249 -0.0742 -0.0942 0.0122">
            <LRDFeature positionX="2" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4951">
        <HistogramWeakHypothesis predictionValues="0.0522 0.064 -0.0059 0.0073 -0.0781 -0.0322 -0.0249 -0.0229 -0.0459 -0.0156 -0.0171 0 -0.0049 0.0479 0.0127 0.0591 -0.1753">
            <LRDFeature positionX="0" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4985">
        <HistogramWeakHypothesis predictionValues="0.019 -0.0762 0.0547 0.0288 0.0063 0.0278 -0.0078 -0.0615 0.165 -0.019 0.0298 0.0386 -0.0049 -0.0161 -0.0376 -0.0649 0.1284">
            <LRDFeature positionX="2" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5068">
        <HistogramWeakHypothesis predictionValues="0.0186 0.1226 0.0532 -0.0767 -0.0093 -0.0464 0.022 0.0591 -0.043 -0.0068 0.0132 -0.0254 0.0205 -0.0234 -0.083 -0.1294 -0.23">
            <LRDFeature positionX="1" positionY="5" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5024">
        <HistogramWeakHypothesis predictionValues="-0.104 -0.1997 -0.1572 -0.0718 -0.0396 -0.0117 0.0474 0.0195 0.0176 0.0054 0.0254 0.0107 -0.0703 -0.0659 -0.146 -0.2705 -0.1216">
            <LRDFeature positionX="11" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5215">
        <HistogramWeakHypothesis predictionValues="0.1289 0.1118 0.0981 0.0737 -0.0083 -0.0425 0.0142 0.0142 -0.0801 -0.0376 -0.0176 -0.0107 0.0122 0.0586 0.1348 0.2271 0.1069">
            <LRDFeature positionX="19" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5259">
        <HistogramWeakHypothesis predictionValues="0.1436 -0.02 0.0244 0.0234 0.0103 -0.0234 -0.0029 -0.0195 0.0308 -0.0288 -0.064 -0.0352 -0.0142 0.0469 0.1055 0.0024 0.2251">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5273">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0854 0.0107 0.0273 -0.0356 0.0239 -0.0386 -0.0444 0.1123 0.0098 0.0356 -0.0195 -0.041 -0.0498 -0.001 0.106 0.1836">
            <LRDFeature positionX="8" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5332">
        <HistogramWeakHypothesis predictionValues="0.1304 0.0776 0.0029 0.0059 -0.019 -0.0151 0.0005 -0.0103 -0.0869 -0.0024 0.0088 -0.0186 0.0122 0.0454 0.0767 0.2427 0.2617">
            <LRDFeature positionX="19" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5215">
        <HistogramWeakHypothesis predictionValues="-0.1885 -0.0903 -0.0532 0.0039 0.0186 0.0371 0.0469 0.0415 -0.0117 -0.019 -0.0259 -0.0117 -0.0259 -0.041 -0.0083 0.0381 0.1353">
            <LRDFeature positionX="7" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5103">
        <HistogramWeakHypothesis predictionValues="0.0176 -0.0298 -0.0957 -0.0767 0.0034 0.061 0.0454 -0.0166 0.0845 0.0278 0.041 0.0088 -0.0347 -0.0591 -0.0698 -0.0996 -0.0054">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5063">
        <HistogramWeakHypothesis predictionValues="-0.1992 -0.0962 -0.0513 0.0254 0.0298 0.02 0.0049 0.0137 -0.0396 0.062 0.0381 0.0137 0.0288 -0.002 -0.04 -0.0381 -0.0713">
            <LRDFeature positionX="10" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.519">
        <HistogramWeakHypothesis predictionValues="0.0449 0.1768 0.1807 0.1514 0.0674 0.0698 0.0044 -0.0166 0.0264 -0.043 0.0166 0.0742 0.0449 0.0859 0.0361 0.2222 0.1138">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5293">
        <HistogramWeakHypothesis predictionValues="0.1401 0.0869 -0.0581 0.0068 0.0063 0.0356 0.0093 -0.0073 -0.0107 -0.0601 -0.0498 -0.0176 0.0078 -0.0024 -0.0161 0.0283 0.0723">
            <LRDFeature positionX="4" positionY="15" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5396">
        <HistogramWeakHypothesis predictionValues="0.0483 -0.0068 -0.0093 -0.1094 -0.0801 -0.084 -0.0273 0.0244 0.0435 0.0396 0.0068 -0.0098 -0.0498 -0.1411 -0.0825 -0.1807 -0.1611">
            <LRDFeature positionX="19" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5313">
        <HistogramWeakHypothesis predictionValues="0.1738 0.0845 0.001 0.0327 0.0229 0.0288 -0.0029 -0.0313 -0.0918 -0.0444 0.0171 -0.0308 -0.021 0.0327 0.0864 0.1211 0.2173">
            <LRDFeature positionX="15" positionY="14" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.542">
        <HistogramWeakHypothesis predictionValues="-0.1758 -0.1016 -0.1357 -0.1465 -0.0713 -0.0127 -0.0269 0.002 -0.0361 0.0234 0.0498 -0.0015 0.001 -0.0376 -0.0889 -0.1484 -0.2397">
            <LRDFeature positionX="15" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5273">
        <HistogramWeakHypothesis predictionValues="-0.0728 -0.0278 0.0571 -0.0752 -0.0806 0.0005 0.0039 0.0361 -0.0083 0.0605 0.0317 -0.0547 -0.043 -0.1094 -0.0903 -0.1216 -0.0015">
            <LRDFeature positionX="7" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5225">
        <HistogramWeakHypothesis predictionValues="-0.0093 -0.1128 -0.063 -0.0186 -0.0371 -0.0322 -0.0371 0.0542 0.019 0.0532 -0.0298 -0.0708 0.0063 0.02 0.1421 0.0415 0.1216">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.519">
        <HistogramWeakHypothesis predictionValues="-0.1899 -0.0869 -0.0132 -0.041 -0.0161 0.022 0.0371 0.0303 -0.041 0.0029 0.0239 -0.0156 0.0342 -0.022 -0.1826 -0.2266 -0.2124">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5371">
        <HistogramWeakHypothesis predictionValues="0.1611 0.0962 0.062 0.0254 -0.0166 -0.0146 -0.0313 -0.0449 -0.0483 -0.0132 -0.041 -0.022 -0.0015 0.001 0.0396 0.0229 0.0884">
            <LRDFeature positionX="18" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5479">
        <HistogramWeakHypothesis predictionValues="0.1382 0.0732 0.0112 -0.0024 -0.0024 -0.0381 -0.0513 -0.0459 0.0474 -0.0112 0.0015 -0.0132 0.0122 -0.0234 -0.0552 0.0464 0.1318">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5508">
        <HistogramWeakHypothesis predictionValues="-0.0015 0.0015 0.0391 0.0571 0.0044 -0.0459 -0.0625 -0.0513 -0.0288 -0.063 -0.0801 -0.0137 0.0249 0.0586 0.0493 0.0366 -0.0713">
            <LRDFeature positionX="21" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5464">
        <HistogramWeakHypothesis predictionValues="-0.0029 0.1108 0.2446 0.1357 0.0454 -0.0054 -0.0391 0.0039 -0.0005 -0.0298 -0.022 -0.0391 0.02 0.0615 0.1016 0.1001 0.0503">
            <LRDFeature positionX="10" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5386">
        <HistogramWeakHypothesis predictionValues="0.0366 0.0005 0.0796 0.0308 -0.0186 -0.0659 -0.0718 -0.0576 -0.0591 0.0034 0.019 0.0127 0.0308 0.0527 0.0269 0.0151 0.0835">
            <LRDFeature positionX="11" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.541">
        <HistogramWeakHypothesis predictionValues="0.0679 0.0703 0.0664 0.0449 0.0244 -0.0439 -0.0581 -0.0444 -0.0259 -0.0552 -0.0615 -0.0298 -0.0112 0.0435 -0.0044 0.0449 0.0483">
            <LRDFeature positionX="17" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5386">
        <HistogramWeakHypothesis predictionValues="-0.0464 -0.0024 -0.0649 0.0508 0.0229 0.0264 0.04 0.0024 -0.1128 0.0171 -0.0078 -0.0444 -0.0161 -0.0293 0.0732 0.187 0.2197">
            <LRDFeature positionX="13" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5474">
        <HistogramWeakHypothesis predictionValues="0.1284 0.0454 0.0625 0.0269 0.0015 -0.0044 -0.0015 0.0005 -0.0142 -0.0615 -0.0264 -0.0376 -0.0347 0.0288 0.0977 0.1206 0.0938">
            <LRDFeature positionX="13" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5459">
        <HistogramWeakHypothesis predictionValues="-0.0303 0.0435 0.0522 0.0474 -0.0112 -0.0308 -0.0581 -0.0425 -0.0513 0.0005 -0.1025 -0.0278 -0.0308 0.0195 0.0552 0.0908 -0.0342">
            <LRDFeature positionX="17" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5454">
        <HistogramWeakHypothesis predictionValues="0.1362 0.0845 0.0156 -0.0249 -0.0728 -0.0527 -0.042 -0.0669 0.0103 -0.0049 0.002 -0.0361 -0.0244 0.0396 0.0317 0.0342 0.0317">
            <LRDFeature positionX="15" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5532">
        <HistogramWeakHypothesis predictionValues="-0.2837 -0.1416 -0.0479 -0.0195 0.0518 0.0581 -0.04 -0.0156 0.0386 0.0288 0.0068 -0.0059 -0.0186 0.0146 0.042 -0.0186 -0.1138">
            <LRDFeature positionX="0" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5454">
        <HistogramWeakHypothesis predictionValues="0.1299 0.123 0.1377 0.0435 -0.0342 -0.0493 -0.0518 -0.0234 0.0044 -0.0386 -0.0327 -0.0405 0.0034 0.0059 0.043 0.0737 0.0601">
            <LRDFeature positionX="8" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.543">
        <HistogramWeakHypothesis predictionValues="0.0181 0.0962 0.0864 0.0278 0.0205 0.0093 0.0068 -0.0112 -0.062 -0.0181 -0.0498 -0.0083 -0.04 0.0347 0.1133 0.0776 0.0962">
            <LRDFeature positionX="12" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5532">
        <HistogramWeakHypothesis predictionValues="-0.1191 0.0034 0.0161 -0.0381 -0.0322 0.019 0.0215 0.0386 0.0444 0.0615 0.0254 0.0469 -0.0146 -0.0591 -0.0283 -0.0566 -0.2412">
            <LRDFeature positionX="8" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.563">
        <HistogramWeakHypothesis predictionValues="0.019 0.0142 0.0635 -0.0015 -0.0166 -0.0254 -0.0225 0.0151 -0.0425 -0.0029 -0.0073 0.019 -0.0234 -0.0288 -0.0215 0.0005 0.1538">
            <LRDFeature positionX="15" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5688">
        <HistogramWeakHypothesis predictionValues="0.1743 0.1147 0.0112 -0.0176 -0.0625 -0.021 -0.0161 -0.0068 0.0181 -0.0156 -0.0015 0.0127 0.0093 0.02 0.0366 0.0083 -0.0059">
            <LRDFeature positionX="9" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5659">
        <HistogramWeakHypothesis predictionValues="0.0498 0.0483 0.0146 0.0298 -0.0342 -0.041 -0.0293 -0.0317 0.0029 -0.0835 -0.0059 -0.002 0.0273 0.0435 0.0972 0.2065 0.0669">
            <LRDFeature positionX="3" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5596">
        <HistogramWeakHypothesis predictionValues="0.0259 0.1553 0.1738 0.0903 0.103 0.063 0.0366 -0.0479 0.0044 -0.0249 0.0303 0.0947 0.0747 0.1001 0.1187 0.064 0.0469">
            <LRDFeature positionX="1" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5649">
        <HistogramWeakHypothesis predictionValues="0.0947 -0.0112 -0.0957 -0.0757 -0.0415 -0.0391 -0.0137 0.0308 -0.0161 0.0718 0.0278 0 -0.0313 -0.0459 -0.0342 -0.1152 -0.0039">
            <LRDFeature positionX="4" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5518">
        <HistogramWeakHypothesis predictionValues="-0.2046 -0.0283 0.001 0.0679 0.0396 0.043 0.0239 -0.0522 0.0186 -0.0566 -0.0498 -0.0239 -0.0195 0.0161 0.0464 0.0435 -0.0015">
            <LRDFeature positionX="0" positionY="12" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5562">
        <HistogramWeakHypothesis predictionValues="0.0522 0.0938 0.0767 0.0298 0.0376 0.0024 -0.0293 -0.0347 -0.0083 -0.0298 -0.0688 -0.0278 -0.0723 0.043 0.0239 0.0317 0.0156">
            <LRDFeature positionX="1" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5757">
        <HistogramWeakHypothesis predictionValues="0.0527 0.0054 0.0195 -0.0371 -0.0244 -0.001 -0.0391 0.0493 -0.0483 0.083 -0.0405 -0.0098 -0.001 -0.0718 0.0078 0.0098 0.1064">
            <LRDFeature positionX="7" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.582">
        <HistogramWeakHypothesis predictionValues="-0.0186 -0.0776 -0.0942 0.0869 -0.0059 -0.0356 0.02 -0.0415 0.0254 -0.0562 0.0137 -0.0073 0.0078 0.0757 -0.0425 -0.0874 0.0215">
            <LRDFeature positionX="0" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5952">
        <HistogramWeakHypothesis predictionValues="0.1079 -0.0439 -0.0322 0.0098 -0.0073 -0.0234 -0.0029 -0.0044 0 0.0962 0.0938 0.0044 0.0215 -0.1016 -0.1641 -0.1382 -0.0122">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5908">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.0698 -0.0645 -0.0542 -0.0117 -0.0137 -0.019 0.0166 0.0513 0.0659 0.0371 0.0098 -0.0088 -0.0356 -0.0747 -0.1294 -0.0757">
            <LRDFeature positionX="16" positionY="17" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5986">
        <HistogramWeakHypothesis predictionValues="0.0327 -0.0859 -0.0601 0.0015 0.0088 0.002 0.04 -0.0278 -0.0361 -0.0112 0.0527 -0.0293 -0.0146 -0.0366 -0.063 -0.0034 0.1191">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6055">
        <HistogramWeakHypothesis predictionValues="0.0015 -0.0137 -0.0723 -0.0962 0.0244 0.0581 0.0078 -0.0576 0.0029 -0.0083 0.0088 0.0391 -0.0332 -0.0225 0.0029 0.0176 0.0723">
            <LRDFeature positionX="9" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6021">
        <HistogramWeakHypothesis predictionValues="-0.1313 0.0786 0.0635 0.0303 -0.0186 -0.0278 -0.0327 -0.0459 -0.0054 0.0005 -0.0361 0.0298 -0.0513 0.0215 0.105 0.0039 0.0278">
            <LRDFeature positionX="8" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6079">
        <HistogramWeakHypothesis predictionValues="-0.0469 -0.2061 -0.1201 -0.0601 -0.0117 0.0034 0.0093 0.002 0.0171 0.0303 0.0488 0.0317 0.0122 -0.0542 -0.1313 -0.085 -0.1133">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6069">
        <HistogramWeakHypothesis predictionValues="-0.0449 0.0566 0.0586 0.0337 -0.0171 0.0352 0.0044 0.0225 -0.0254 -0.0386 -0.0542 -0.0806 -0.0361 -0.0122 0.0537 0.1104 -0.002">
            <LRDFeature positionX="12" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6235">
        <HistogramWeakHypothesis predictionValues="0.2461 0.2256 0.1206 0.1138 0.0405 -0.0112 -0.0234 0.0249 0.0366 0.0161 -0.0088 -0.0356 -0.0234 -0.0005 -0.1089 0.0547 -0.0098">
            <LRDFeature positionX="1" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6182">
        <HistogramWeakHypothesis predictionValues="0.0474 0.02 0.0591 0.0518 0.0112 -0.0244 -0.0322 -0.0073 -0.0527 -0.019 -0.0176 0.0156 0.0986 0.1367 0.1987 0.2598 0.1963">
            <LRDFeature positionX="5" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6152">
        <HistogramWeakHypothesis predictionValues="0.0869 -0.022 0.0981 0.1309 0.04 -0.0376 -0.0107 -0.0303 -0.0542 -0.0352 -0.0098 -0.0166 0.0713 0.0713 0.0562 0.0415 0.0645">
            <LRDFeature positionX="8" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6099">
        <HistogramWeakHypothesis predictionValues="0.1064 0.1226 0.1353 0.1162 0.0117 -0.0654 -0.0029 -0.001 -0.0366 0.0112 -0.041 -0.0337 0.0391 0.0928 0.0879 0.061 0.0425">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6064">
        <HistogramWeakHypothesis predictionValues="-0.0669 -0.2998 -0.1328 -0.0332 -0.0259 -0.0342 -0.0127 0.0435 0.0234 0.0708 -0.02 -0.0771 -0.0024 -0.0366 -0.0039 0.0171 -0.0015">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6206">
        <HistogramWeakHypothesis predictionValues="-0.3018 -0.0454 0.0244 0.04 -0.0234 0.0332 0.0264 0.0054 -0.0439 -0.0078 -0.0127 -0.0498 0.0049 0.1216 0.1606 0.0537 -0.0024">
            <LRDFeature positionX="7" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.627">
        <HistogramWeakHypothesis predictionValues="0.1289 0.0088 0.0332 0 0.0044 0.0127 -0.0166 0.0142 0.0073 -0.0708 -0.0259 -0.0713 -0.061 0.0376 0.1196 0.1138 0.2471">
            <LRDFeature positionX="6" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6118">
        <HistogramWeakHypothesis predictionValues="0.0693 0.0835 0.0981 0.1797 0.063 0.0371 -0.0005 -0.0542 0.083 -0.02 0.0176 0.0767 0.0522 0.063 0.0923 0.019 -0.083">
            <LRDFeature positionX="0" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6133">
        <HistogramWeakHypothesis predictionValues="0.127 0.1943 0.0933 0.0776 0.0454 -0.022 -0.0029 -0.0151 -0.063 -0.0127 -0.0469 -0.0229 0.0151 0.0786 0.1499 0.0649 0.146">
            <LRDFeature positionX="12" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6216">
        <HistogramWeakHypothesis predictionValues="-0.1694 -0.0762 -0.0098 0.0669 0.0474 0.0098 0.0054 -0.0366 0.1982 -0.0298 0.0063 0.0068 0.0278 0.0049 -0.0386 -0.0752 -0.0415">
            <LRDFeature positionX="7" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.627">
        <HistogramWeakHypothesis predictionValues="0.0625 0.0542 -0.0728 -0.0239 -0.0293 -0.0479 -0.0586 -0.0391 -0.002 -0.0151 0.0103 0.0269 0.0356 0.0781 -0.019 0.0405 0.0967">
            <LRDFeature positionX="21" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6133">
        <HistogramWeakHypothesis predictionValues="-0.2061 -0.0049 0.0659 0.0669 0.1001 0.1255 0.0508 -0.0391 0.0146 -0.0347 -0.0054 0.0566 0.061 0.0684 0.167 0.0444 0.0503">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6162">
        <HistogramWeakHypothesis predictionValues="-0.2036 -0.0332 -0.0342 0.0815 0.0938 0.0439 -0.0244 -0.0195 -0.0015 -0.0049 -0.0093 -0.0605 -0.0317 0.0454 0.0728 0.0571 0.0498">
            <LRDFeature positionX="8" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6069">
        <HistogramWeakHypothesis predictionValues="0.0083 0.0576 0.0356 -0.0156 -0.0454 -0.0303 -0.1118 -0.0854 -0.064 -0.0479 -0.0103 0.0518 0.0479 0.0332 0.0405 -0.0029 -0.1016">
            <LRDFeature positionX="1" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6187">
        <HistogramWeakHypothesis predictionValues="0.0596 0.0938 0.002 0.1167 0.0503 -0.0264 -0.0151 -0.0371 -0.0122 -0.0493 -0.0044 0.0044 0.0806 0.1016 0.1089 0.001 0.0835">
            <LRDFeature positionX="21" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6304">
        <HistogramWeakHypothesis predictionValues="0.0576 0.0581 0.0454 -0.0171 0.0005 0.0532 -0.0005 -0.0005 -0.1167 -0.0337 -0.0488 0.0098 -0.0269 -0.0107 -0.0298 0.0225 0.1504">
            <LRDFeature positionX="12" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6206">
        <HistogramWeakHypothesis predictionValues="0.1108 0.1436 0.1211 0.0371 -0.0518 -0.0322 -0.0254 -0.0654 0.0142 -0.0098 0.0039 0.0044 0.0278 0.0664 0.0757 -0.0264 -0.1396">
            <LRDFeature positionX="20" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5996">
        <HistogramWeakHypothesis predictionValues="-0.0615 -0.0044 0.0347 0.0244 0.002 0.0454 0.0361 0.0313 0.0571 0.0435 -0.0059 0.0386 -0.0479 -0.0117 -0.0327 -0.0601 -0.1636">
            <LRDFeature positionX="12" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6157">
        <HistogramWeakHypothesis predictionValues="0.085 0.0977 0.0273 0.0469 0.0078 0.04 0.0317 0.0156 -0.0444 -0.0439 -0.0439 0.0078 -0.0122 -0.0337 -0.0264 0.0522 0.1797">
            <LRDFeature positionX="3" positionY="10" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.623">
        <HistogramWeakHypothesis predictionValues="0.0947 0.0894 0.0938 -0.0459 -0.0142 -0.0103 -0.0229 -0.0161 0.1445 -0.0547 0.0132 0.0498 0.0137 0.0854 0.0908 0.0215 -0.1143">
            <LRDFeature positionX="5" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6162">
        <HistogramWeakHypothesis predictionValues="0.0854 -0.064 -0.0786 -0.0049 0.0176 -0.0142 0.0605 -0.0137 -0.0356 0.0186 0.0264 -0.041 -0.0322 -0.0767 -0.0361 -0.0137 0.1416">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6284">
        <HistogramWeakHypothesis predictionValues="-0.0142 0.0254 0.0479 0.0195 -0.0234 -0.0371 -0.0215 -0.082 -0.0522 -0.0381 0.0005 -0.0142 -0.0171 0.0728 0.0615 0.0552 0.0669">
            <LRDFeature positionX="21" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6465">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.0073 0.0195 -0.0483 -0.002 0.0186 0.0234 0.0098 -0.0186 0.0356 0.0122 0.0142 -0.0435 -0.0889 -0.2227 -0.3262 -0.269">
            <LRDFeature positionX="6" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.644">
        <HistogramWeakHypothesis predictionValues="0.2168 0.1079 -0.0156 -0.0459 -0.0425 -0.0186 -0.0269 -0.0088 0.0537 0.0229 0.0122 0.0518 0.0259 -0.0317 -0.043 -0.1226 -0.1553">
            <LRDFeature positionX="10" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6387">
        <HistogramWeakHypothesis predictionValues="0.1338 0.0737 -0.0068 -0.0259 0.0073 -0.0581 -0.043 -0.0063 0.105 0.0151 0.0049 -0.0083 0.0195 -0.0415 -0.0762 -0.0356 -0.042">
            <LRDFeature positionX="21" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6455">
        <HistogramWeakHypothesis predictionValues="-0.0454 0.1079 0.0552 0.0479 0.0088 -0.0313 -0.0562 -0.0186 -0.0083 -0.0454 -0.0259 -0.0205 0.0034 0.0801 0.1064 0.0977 0.0283">
            <LRDFeature positionX="2" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6445">
        <HistogramWeakHypothesis predictionValues="0.0459 -0.0029 0.0498 0.022 -0.0352 -0.0195 -0.0313 -0.0044 0.0215 -0.0566 -0.0479 -0.0146 -0.0298 -0.0483 0.0386 0.0542 0.1079">
            <LRDFeature positionX="21" positionY="9" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6494">
        <HistogramWeakHypothesis predictionValues="0.0366 0.0337 0.1118 0.0679 0.0493 -0.0322 0.0146 -0.001 -0.0518 -0.0288 -0.0425 -0.0322 0.0444 0.0796 0.1528 -0.0161 0.061">
            <LRDFeature positionX="12" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6543">
        <HistogramWeakHypothesis predictionValues="-0.1167 -0.0674 -0.0659 -0.0557 0.0073 0.042 -0.0098 0.0728 0.0146 0.0459 -0.0186 0.0283 0.0225 -0.0562 -0.0107 -0.0059 -0.0591">
            <LRDFeature positionX="6" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6636">
        <HistogramWeakHypothesis predictionValues="-0.105 -0.314 -0.127 -0.0762 -0.0254 0.0215 0.0532 0.0322 -0.0098 0.0171 0.0068 -0.0039 -0.1006 -0.0747 -0.0508 0.1206 0.0381">
            <LRDFeature positionX="11" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6606">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.1826 -0.0938 -0.1079 -0.0605 -0.0361 -0.0156 -0.001 0.0283 -0.0078 0.0205 0.0762 0.0049 -0.082 -0.0835 -0.1221 -0.064">
            <LRDFeature positionX="0" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6606">
        <HistogramWeakHypothesis predictionValues="0.2422 0.0557 0.0029 -0.0303 -0.0347 -0.0078 -0.0098 -0.0166 -0.0347 -0.0215 0.0015 0.0103 0.0288 0.0322 0.1187 0.0244 0.2251">
            <LRDFeature positionX="5" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6665">
        <HistogramWeakHypothesis predictionValues="-0.041 0.0322 0.0654 0.063 0.0776 0.0313 0.0137 -0.0347 0.0576 -0.0356 -0.0303 0.0737 0.0581 0.1235 0.0669 0.0361 0.0347">
            <LRDFeature positionX="17" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6694">
        <HistogramWeakHypothesis predictionValues="0.002 -0.1211 -0.0566 0.0054 0.0981 0.0381 0.04 -0.0088 -0.0225 -0.022 0.0229 -0.0347 -0.0322 -0.0278 0.0718 0.209 0.2339">
            <LRDFeature positionX="10" positionY="1" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6777">
        <HistogramWeakHypothesis predictionValues="-0.1255 -0.0591 -0.0601 -0.0488 0.0146 0.0757 0.02 -0.02 -0.0747 -0.0059 0.0054 0.0527 0.0327 -0.0552 -0.0889 -0.082 -0.1108">
            <LRDFeature positionX="17" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6753">
        <HistogramWeakHypothesis predictionValues="0.0161 0.0313 0.0098 0.0239 0.042 0.0649 0.0098 -0.0317 0.0337 -0.0894 -0.0249 0.0469 0.0273 -0.0366 0.0093 0.0054 0.1289">
            <LRDFeature positionX="14" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6865">
        <HistogramWeakHypothesis predictionValues="-0.1304 -0.0757 0.0234 0.043 0.0479 0.0396 0.001 -0.0225 0.0254 -0.0791 -0.0405 -0.0225 0.001 0.0264 0.0298 0.0054 -0.1685">
            <LRDFeature positionX="18" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.686">
        <HistogramWeakHypothesis predictionValues="0.0605 -0.0239 -0.0513 -0.0488 -0.0029 0.0366 0.0781 0.0244 0.0562 -0.0483 -0.0264 -0.0322 -0.041 0.022 0.0732 -0.0273 0.0254">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.686">
        <HistogramWeakHypothesis predictionValues="0.0005 0.0693 0.02 0.0146 -0.0117 -0.1016 -0.0054 0.0332 -0.0146 -0.0078 0.0068 -0.0127 -0.0005 0.0293 0.1094 0.252 0.3276">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6919">
        <HistogramWeakHypothesis predictionValues="0.1318 0.0288 -0.0181 0.0103 -0.0313 0.0215 -0.0171 -0.0342 -0.1069 -0.0229 -0.0181 -0.0308 -0.0059 0.0024 -0.0171 0.0391 0.1426">
            <LRDFeature positionX="9" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6938">
        <HistogramWeakHypothesis predictionValues="-0.0249 0.0337 0.0283 -0.0024 -0.0352 -0.0767 -0.0132 -0.0767 0.0254 -0.0254 0.0264 -0.0078 -0.0098 0.0884 -0.001 -0.0449 -0.1572">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6899">
        <HistogramWeakHypothesis predictionValues="-0.0806 -0.1309 -0.0854 0.0518 0.0679 0.022 -0.021 -0.0542 0.0068 -0.0581 -0.0132 0.0708 0.0342 0.0269 -0.0493 -0.0337 -0.0093">
            <LRDFeature positionX="13" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6958">
        <HistogramWeakHypothesis predictionValues="0.1226 -0.0103 -0.0308 0.0005 0.0112 0.001 0.0107 0.0068 -0.0815 0.0151 0.0161 -0.0112 -0.0146 -0.0337 -0.062 0.0034 0.1226">
            <LRDFeature positionX="2" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6895">
        <HistogramWeakHypothesis predictionValues="0.0845 -0.0483 -0.0444 -0.0146 0.02 0.063 0.0078 -0.0137 0 -0.0625 -0.0293 0.0127 -0.0352 -0.0596 0.0444 0.1382 0.1045">
            <LRDFeature positionX="7" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7026">
        <HistogramWeakHypothesis predictionValues="-0.1372 -0.1357 0.1187 0.0391 0.0273 0.02 -0.0122 0.0176 -0.0679 0.0088 -0.0049 0.0293 -0.0249 -0.0977 -0.1709 -0.1816 -0.2861">
            <LRDFeature positionX="5" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7129">
        <HistogramWeakHypothesis predictionValues="0.0654 0.0283 0.0864 0.0059 -0.0005 -0.0459 -0.042 -0.0176 0.0049 -0.0361 0.002 0.0103 0.0205 0.0894 0.1235 0.0288 0.2095">
            <LRDFeature positionX="18" positionY="6" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7036">
        <HistogramWeakHypothesis predictionValues="0.1367 0.0269 0.0117 0.0122 -0.0215 -0.0117 0.02 -0.0728 -0.0107 -0.0728 0.0264 0.0396 -0.0415 0.0083 -0.0146 0.0386 0.0166">
            <LRDFeature positionX="18" positionY="16" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7021">
        <HistogramWeakHypothesis predictionValues="-0.1421 -0.1152 -0.0405 0.0269 0.0552 0.0439 0.0254 0.0518 0.0293 0.019 0.0029 0.02 0.0264 -0.0068 -0.0425 -0.0508 -0.1431">
            <LRDFeature positionX="10" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6875">
        <HistogramWeakHypothesis predictionValues="-0.1221 -0.019 0.0039 0.0337 0.0215 0.0469 0.0015 -0.0073 0.0327 0.0283 0.0127 0.0283 0.0342 0.0039 -0.0098 -0.0439 -0.1235">
            <LRDFeature positionX="12" positionY="18" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7056">
        <HistogramWeakHypothesis predictionValues="-0.0762 0.0278 0.0854 0.0605 0.0479 0.0195 -0.0054 0 -0.0469 0.0171 0.0117 0.0005 -0.0527 -0.1104 -0.0342 -0.0767 0.3267">
            <LRDFeature positionX="6" positionY="9" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7212">
        <HistogramWeakHypothesis predictionValues="-0.1968 -0.0215 -0.0034 0.001 0.0171 0.0259 0.0151 0.0103 0.0244 0.0005 -0.0039 -0.0371 0.002 0.0435 -0.0527 -0.1772 -0.353">
            <LRDFeature positionX="5" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7188">
        <HistogramWeakHypothesis predictionValues="0.1709 0.106 0.1563 0.0718 0.0317 -0.0161 -0.0107 -0.0034 0.0151 -0.0288 -0.042 -0.042 0.0151 0.0396 0.0737 0.0796 0.1099">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7231">
        <HistogramWeakHypothesis predictionValues="0.0386 -0.0112 -0.002 -0.0166 0.0337 0.0459 0.0161 -0.0371 0.1689 -0.0288 -0.0234 0.0337 -0.0132 -0.0449 0.0068 0.0151 0.0132">
            <LRDFeature positionX="11" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7163">
        <HistogramWeakHypothesis predictionValues="-0.1245 -0.0386 0.0293 0.0459 0.0503 0.0254 -0.0098 -0.0518 -0.0225 0.002 0.0244 0.0464 0.0078 -0.0313 -0.1265 -0.2432 -0.2559">
            <LRDFeature positionX="6" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.73">
        <HistogramWeakHypothesis predictionValues="-0.1084 0.0068 0.0479 0.0088 -0.0049 0.0098 0.0005 -0.0068 0.0146 -0.0073 -0.0415 -0.0195 -0.0098 -0.0186 0.022 0.1304 0.3135">
            <LRDFeature positionX="10" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.728">
        <HistogramWeakHypothesis predictionValues="0.0527 -0.0664 -0.0874 -0.1099 -0.0483 0.0293 0.0303 0.0332 0.0889 0.043 -0.0117 0.0103 0.0054 0.0176 0.0054 -0.0601 -0.1636">
            <LRDFeature positionX="12" positionY="6" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7466">
        <HistogramWeakHypothesis predictionValues="0.0078 -0.0049 0.0352 0.0156 0.022 -0.022 -0.0171 -0.0083 0.2012 0.0142 -0.0342 -0.0059 -0.0107 0.0386 0.1016 -0.1558 0.1855">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.73">
        <HistogramWeakHypothesis predictionValues="-0.0015 -0.061 -0.02 -0.0054 0.0093 0.0166 0.0347 -0.0308 -0.0586 0.0396 0.0215 -0.0537 -0.0654 -0.0488 -0.0654 -0.0093 0.125">
            <LRDFeature positionX="0" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7314">
        <HistogramWeakHypothesis predictionValues="-0.0718 0.0112 -0.022 -0.0073 -0.0166 -0.0049 0.0166 -0.0029 -0.0454 0.0151 0.0278 0.0542 0.0151 -0.0693 -0.1162 -0.1572 -0.1948">
            <LRDFeature positionX="8" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7563">
        <HistogramWeakHypothesis predictionValues="0.0176 -0.1582 -0.125 0.0156 -0.0068 -0.0181 -0.002 -0.0112 0.1538 -0.0068 0.001 0.0049 -0.0024 0.0024 -0.0381 -0.1655 -0.0527">
            <LRDFeature positionX="11" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7417">
        <HistogramWeakHypothesis predictionValues="-0.0669 -0.021 0.0439 0.0244 0.0371 0.0688 0.0439 0.0229 -0.0244 0.0391 0.0562 -0.0151 0.022 0.0415 -0.0078 -0.0137 -0.0664">
            <LRDFeature positionX="19" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7578">
        <HistogramWeakHypothesis predictionValues="0.0688 0.0786 0.0288 0.0381 0.0005 0.0132 0.0483 -0.0615 0.0063 -0.105 0.0073 0.0352 -0.0098 0.0186 -0.0132 -0.0991 -0.0146">
            <LRDFeature positionX="1" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7539">
        <HistogramWeakHypothesis predictionValues="0.1641 0.0298 -0.022 -0.0498 -0.0088 0.0288 -0.0073 -0.043 -0.0845 -0.0156 0.0107 0.0718 0.0229 -0.0684 -0.0576 0.0015 0.1357">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7471">
        <HistogramWeakHypothesis predictionValues="-0.1455 -0.0464 -0.022 -0.0117 0.0073 0.0049 0.0356 0.0078 -0.0034 -0.001 0.0298 0.0254 -0.001 0.0283 0.0288 -0.0415 -0.2593">
            <LRDFeature positionX="14" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7383">
        <HistogramWeakHypothesis predictionValues="0.105 0.0557 -0.0244 -0.0381 -0.0142 -0.0303 -0.0093 0.0244 0.0146 0.0356 0.0264 0.0356 0.0269 -0.0474 -0.0708 -0.1113 -0.1992">
            <LRDFeature positionX="7" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7583">
        <HistogramWeakHypothesis predictionValues="0.1802 0.1606 0.0747 0.0859 -0.0137 -0.0176 -0.0405 0.0317 -0.0117 -0.0132 -0.0205 -0.0112 -0.0269 0.0039 0.0381 0.1318 0.1172">
            <LRDFeature positionX="15" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7476">
        <HistogramWeakHypothesis predictionValues="0.0264 0.1069 0.0825 0.0371 -0.022 -0.0498 -0.0186 -0.0239 -0.0327 -0.04 -0.0449 -0.0137 -0.0371 -0.0078 -0.0098 0.043 0.1016">
            <LRDFeature positionX="7" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7627">
        <HistogramWeakHypothesis predictionValues="0.1929 0.1689 0.0469 0.0298 -0.0142 -0.0386 -0.0156 -0.0107 0.0176 -0.0283 -0.0288 -0.019 -0.0356 -0.0083 0.041 0.0439 0.1006">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7563">
        <HistogramWeakHypothesis predictionValues="-0.0684 -0.0776 0.0093 0.0078 0.0381 0.0249 -0.0044 -0.1157 -0.0146 -0.0703 0.0352 0.0474 0.021 -0.0225 -0.0088 0.0122 0.0762">
            <LRDFeature positionX="14" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7642">
        <HistogramWeakHypothesis predictionValues="0.165 0.1426 0.0859 0.063 0.0239 -0.0054 0.0029 -0.0347 -0.0952 -0.0259 0 -0.0088 0.0591 0.0303 0.1089 0.1875 0.2227">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7734">
        <HistogramWeakHypothesis predictionValues="0.0088 -0.0474 -0.0181 -0.0142 -0.0054 0.0454 0 0.0322 -0.0415 -0.0156 0.0181 -0.043 -0.0347 0.0015 0.0303 0.249 0.2026">
            <LRDFeature positionX="6" positionY="1" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7734">
        <HistogramWeakHypothesis predictionValues="-0.1963 -0.2085 -0.126 -0.085 -0.0303 0.0396 -0.0117 0.001 -0.0444 0.0552 -0.0293 -0.0107 -0.0225 0.0098 -0.0703 -0.0225 -0.1382">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7749">
        <HistogramWeakHypothesis predictionValues="0.0684 0.0308 -0.0181 -0.0376 0.0322 0.0205 0.0059 -0.0796 0.0103 -0.0635 0.04 0.0313 0.0405 -0.0293 -0.0884 -0.1191 -0.167">
            <LRDFeature positionX="7" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7676">
        <HistogramWeakHypothesis predictionValues="-0.1167 -0.228 -0.064 -0.0298 -0.0303 -0.0586 0.0396 0.022 -0.0054 0.063 0.0293 -0.0259 -0.063 -0.0518 -0.0659 -0.1646 -0.1104">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.769">
        <HistogramWeakHypothesis predictionValues="0.1704 0.0547 0.0479 0.0122 0.0005 -0.0366 0.0049 -0.0186 -0.0508 -0.0088 -0.0122 -0.0127 0.0376 0.0552 0.0234 -0.0483 -0.1333">
            <LRDFeature positionX="9" positionY="8" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7832">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0142 -0.001 0.0322 0.0122 0.0293 0.0195 -0.0903 0.0723 -0.0674 -0.001 0.0142 0.0015 0.0459 0.02 -0.0112 0.085">
            <LRDFeature positionX="11" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7822">
        <HistogramWeakHypothesis predictionValues="0.2822 0.1865 0.0254 0.0112 0.0029 -0.0381 0.0122 -0.0352 -0.0859 -0.0132 0.0249 0.0029 0.0317 0.0527 0.0566 0.1143 0.1577">
            <LRDFeature positionX="7" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7891">
        <HistogramWeakHypothesis predictionValues="0.1274 0.0679 0.0342 0.0098 0.002 -0.0474 -0.0513 -0.0068 -0.0718 -0.0181 0.041 0.0347 0.0278 0.0298 -0.0356 -0.1216 0.0532">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7915">
        <HistogramWeakHypothesis predictionValues="0.1094 -0.019 -0.0337 -0.0181 0.0112 0.0293 0.0054 0.0166 -0.0342 -0.0293 -0.0459 -0.0205 -0.0127 -0.0747 -0.2246 -0.0649 -0.1055">
            <LRDFeature positionX="4" positionY="4" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8032">
        <HistogramWeakHypothesis predictionValues="-0.04 -0.0894 -0.0513 -0.1323 -0.0225 -0.0566 -0.0239 0.0103 0.0317 0.0161 0.0146 0.0361 -0.0093 -0.0693 -0.1641 -0.1333 0.0498">
            <LRDFeature positionX="20" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8066">
        <HistogramWeakHypothesis predictionValues="-0.0933 -0.1865 -0.2837 -0.1406 -0.0264 -0.0225 0.0098 0.0063 -0.0308 0.0098 0.022 0.0259 -0.0205 -0.0771 -0.0835 -0.1929 -0.2109">
            <LRDFeature positionX="13" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8179">
        <HistogramWeakHypothesis predictionValues="-0.0273 0.0127 0 -0.019 -0.0068 -0.0151 0.0244 -0.0273 -0.0088 0.0317 0.0049 -0.0278 -0.0107 -0.0347 -0.0508 0.0361 0.2046">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8213">
        <HistogramWeakHypothesis predictionValues="-0.0493 -0.0151 -0.0127 -0.0229 -0.0122 0.0283 0.0195 0.0093 0.0156 0.0029 0.0498 -0.0264 0.021 -0.1279 -0.1597 -0.249 -0.292">
            <LRDFeature positionX="16" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7998">
        <HistogramWeakHypothesis predictionValues="0.0117 0.0278 -0.0122 0.0005 -0.022 -0.063 -0.0273 0.0137 -0.0259 0.0171 0.063 0.0552 0.02 -0.0103 0.0049 -0.0439 -0.1421">
            <LRDFeature positionX="16" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8071">
        <HistogramWeakHypothesis predictionValues="-0.0889 -0.0645 0.0303 0.0039 0.0093 0.0122 0 -0.0757 0.084 -0.0254 0.0244 0.0396 0.0337 0.0444 -0.0181 -0.1436 -0.1968">
            <LRDFeature positionX="15" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7974">
        <HistogramWeakHypothesis predictionValues="0.0669 0.0635 -0.0293 0.0356 -0.0044 0.0288 -0.0391 -0.0542 -0.0537 -0.0522 -0.0439 0.0234 0.0493 -0.02 -0.019 0.0732 0.0762">
            <LRDFeature positionX="17" positionY="16" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8174">
        <HistogramWeakHypothesis predictionValues="0.0322 0.0752 -0.0327 0.0229 -0.0244 -0.042 -0.0371 -0.0229 -0.0229 0.0376 -0.0313 0.0068 0.0225 0.0396 -0.0664 0.0571 -0.0068">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8208">
        <HistogramWeakHypothesis predictionValues="0.1167 -0.0186 -0.0464 -0.0264 -0.0015 0.0259 0.0161 0.0098 0.0054 -0.0029 -0.0151 -0.0117 -0.0259 -0.0386 -0.0254 -0.0732 0.0669">
            <LRDFeature positionX="1" positionY="5" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8159">
        <HistogramWeakHypothesis predictionValues="0.0942 0.0308 0.0039 -0.0576 -0.0156 -0.0332 -0.0103 0.0884 0.0371 0.0195 -0.0288 -0.0288 -0.0088 0.022 -0.0273 -0.0425 -0.1958">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.832">
        <HistogramWeakHypothesis predictionValues="-0.0771 -0.061 -0.0337 0.0078 0.0283 0.0034 -0.0093 0.0659 -0.0571 -0.0039 -0.002 -0.0386 0.0088 -0.0654 -0.0293 0.0664 0.1196">
            <LRDFeature positionX="11" positionY="10" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8062">
        <HistogramWeakHypothesis predictionValues="-0.0273 0.063 -0.0044 0.0396 0.0093 -0.0234 0.0376 -0.0288 0.0073 -0.0493 -0.0591 -0.0581 0.04 0.0391 0.0864 0.062 0.0679">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8179">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.0459 -0.0845 -0.0332 0.0288 0.001 -0.0244 -0.0098 0.0215 0.0215 0.0171 -0.0317 0.0288 0.0503 -0.0571 -0.1113 -0.1904">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8101">
        <HistogramWeakHypothesis predictionValues="-0.1064 -0.0977 -0.0508 0.0005 -0.0117 0.0078 0.0015 0.064 -0.0132 0.0723 0.0229 -0.019 -0.0552 -0.064 0.0127 -0.0332 -0.1797">
            <LRDFeature positionX="14" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8159">
        <HistogramWeakHypothesis predictionValues="0.0083 0.0645 -0.0063 0.0244 0.0063 -0.0464 0.0293 -0.0137 -0.0654 -0.0576 -0.0327 -0.0176 0.0552 0.042 0.0532 0.0586 0.0488">
            <LRDFeature positionX="5" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8267">
        <HistogramWeakHypothesis predictionValues="-0.0166 0.0771 0.0293 -0.0293 -0.0542 -0.0449 -0.0493 -0.063 -0.041 -0.0117 -0.0356 0.0161 0.0156 0.0327 0.04 0.0645 0.0513">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8198">
        <HistogramWeakHypothesis predictionValues="0.0288 0.0781 0.0894 0.0571 0.0293 0.0039 0.0054 -0.0005 -0.0439 -0.042 -0.0527 0.0117 0.0166 0.0508 0.1196 0.1309 0.0586">
            <LRDFeature positionX="17" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8242">
        <HistogramWeakHypothesis predictionValues="0.2017 0.1753 0.0313 -0.0654 -0.063 -0.0005 0.021 0.021 0.001 0.0186 0.0249 0.0078 -0.042 -0.0015 -0.0078 -0.04 0.0845">
            <LRDFeature positionX="6" positionY="7" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8306">
        <HistogramWeakHypothesis predictionValues="-0.0327 -0.0601 0.0225 0.019 -0.0488 -0.0688 -0.0444 0.0229 0.0435 0.0605 0.0132 -0.0278 0.0024 -0.042 -0.0356 -0.0513 0.001">
            <LRDFeature positionX="18" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8481">
        <HistogramWeakHypothesis predictionValues="0.2554 0.1084 0.0815 0.0684 -0.041 -0.0308 -0.0278 -0.0303 -0.02 0.0342 0.0176 -0.0063 -0.0117 0.0029 0.021 -0.0459 0.021">
            <LRDFeature positionX="15" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.835">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.1113 -0.0488 -0.0674 -0.0244 -0.0044 -0.019 -0.0166 0.0596 -0.0449 0.0161 0.0029 0.0234 0.0454 0.0508 -0.0732 -0.2373">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8491">
        <HistogramWeakHypothesis predictionValues="0.1152 0.0586 -0.0259 0.0083 0.0063 -0.0161 -0.0166 -0.04 -0.0654 -0.0166 -0.0112 -0.0068 -0.021 -0.0186 -0.0063 0.0005 0.1699">
            <LRDFeature positionX="12" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8403">
        <HistogramWeakHypothesis predictionValues="0.0898 0.0879 0.166 0.0444 0.04 0.0068 -0.042 -0.0171 -0.0005 -0.0107 -0.0425 -0.0317 0.0552 0.0781 0.0786 0.1055 0.0298">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8389">
        <HistogramWeakHypothesis predictionValues="-0.0977 -0.0366 0.064 0.0405 0.0361 0.0234 0.0044 -0.0298 -0.0122 -0.0674 -0.0532 -0.02 0.0269 -0.0356 -0.0054 0.1055 0.1055">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8232">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.0933 -0.0278 -0.001 -0.0264 0.0068 0.0435 0.0049 0.0366 0.0259 0.0156 -0.001 -0.0122 -0.0264 -0.0493 -0.1724 -0.1982">
            <LRDFeature positionX="6" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8481">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0527 0.0068 0.0132 0.0391 0.0215 0.0317 0.0127 -0.0054 0.021 0.0576 0.0444 0.0444 0.0132 -0.0029 -0.0791 -0.0659">
            <LRDFeature positionX="7" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8584">
        <HistogramWeakHypothesis predictionValues="-0.1504 -0.1284 0.0444 -0.0127 0.019 -0.0098 -0.0034 -0.019 -0.02 0.0269 0.0352 0.0298 -0.0024 -0.0298 -0.2002 -0.3022 -0.2051">
            <LRDFeature positionX="2" positionY="0" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8428">
        <HistogramWeakHypothesis predictionValues="0.0654 0.0229 -0.0649 -0.0195 -0.0669 -0.0317 -0.0142 0.0083 0.0342 0.0444 -0.0249 -0.085 -0.0308 -0.0415 -0.0562 -0.0889 -0.1509">
            <LRDFeature positionX="6" positionY="21" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.854">
        <HistogramWeakHypothesis predictionValues="0.0347 0.0674 0.0322 -0.062 -0.0156 -0.0308 0.0483 0.0005 0.0122 0.0571 0.0146 -0.0107 -0.0635 -0.0186 0.021 -0.0859 -0.1357">
            <LRDFeature positionX="0" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.856">
        <HistogramWeakHypothesis predictionValues="-0.0889 -0.0166 0.0254 0.0112 0.021 0.0386 -0.043 -0.0703 0.0161 -0.0825 -0.0264 0.0288 0.0405 0.0566 0.0303 -0.0352 -0.1279">
            <LRDFeature positionX="3" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8765">
        <HistogramWeakHypothesis predictionValues="0.2046 0.0659 -0.0249 -0.0337 -0.0229 -0.0103 0.0078 0.0225 0.02 -0.0347 0.0078 -0.0063 -0.0054 -0.0093 0.0239 -0.1299 -0.0742">
            <LRDFeature positionX="9" positionY="2" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8564">
        <HistogramWeakHypothesis predictionValues="-0.0981 -0.0498 -0.0186 -0.0298 0.0122 -0.0088 -0.0181 0.0166 -0.1069 0.0381 0.0386 0.0278 0.0249 0.0122 0.0439 -0.001 -0.0396">
            <LRDFeature positionX="15" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8691">
        <HistogramWeakHypothesis predictionValues="-0.0977 0.0361 -0.0205 0.0723 0.002 -0.0352 -0.0117 -0.0288 -0.1099 -0.0239 0.0059 0.0205 0.04 -0.0063 -0.0596 0.041 0.1313">
            <LRDFeature positionX="3" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8696">
        <HistogramWeakHypothesis predictionValues="-0.0259 -0.0166 0.0947 0.0327 0.0791 -0.0015 0.0186 -0.0161 -0.0239 -0.0488 0 0.0117 -0.0298 -0.0083 -0.0454 0.0132 0.1123">
            <LRDFeature positionX="7" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8647">
        <HistogramWeakHypothesis predictionValues="-0.0601 0.0005 -0.043 -0.02 0.019 0.0029 0.0249 0.0396 0.0566 0.0273 -0.0146 0.0156 0.0698 0.0308 -0.0811 -0.0493 -0.1499">
            <LRDFeature positionX="7" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8623">
        <HistogramWeakHypothesis predictionValues="-0.3052 -0.1997 -0.0293 0.002 -0.0024 -0.0132 0.0313 0.0278 -0.021 0.0176 -0.001 -0.043 -0.1499 -0.1743 -0.1563 -0.0762 -0.1343">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.874">
        <HistogramWeakHypothesis predictionValues="0.2163 0.0811 0.02 -0.0273 -0.0054 -0.0054 -0.0601 -0.0537 0.0024 -0.0044 -0.0273 -0.0269 -0.0083 0.0225 -0.0063 0.0225 0.1274">
            <LRDFeature positionX="6" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8706">
        <HistogramWeakHypothesis predictionValues="0.0361 -0.02 -0.0015 0.0156 0.0132 0.0176 0.022 0.041 -0.0444 0.0112 -0.0708 -0.0361 -0.0679 -0.1543 -0.1025 -0.3057 -0.2827">
            <LRDFeature positionX="13" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8838">
        <HistogramWeakHypothesis predictionValues="-0.0337 0.0698 0.0742 0.0132 -0.064 -0.0005 0.041 -0.0137 -0.0376 -0.0361 -0.0215 0.0029 0.0137 0.0552 0.0859 0.0654 -0.043">
            <LRDFeature positionX="7" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.877">
        <HistogramWeakHypothesis predictionValues="-0.1035 -0.0376 -0.001 -0.0049 0.0024 0.0229 0 -0.0977 -0.0103 -0.0864 0.0449 0.0176 0.0381 0.0044 -0.0669 0.042 0.0532">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8799">
        <HistogramWeakHypothesis predictionValues="0.0933 0.0757 0.0381 -0.0186 -0.0117 -0.0288 -0.0479 -0.0527 -0.042 -0.0234 -0.0537 -0.0225 0.001 0.0459 0.0591 0.0483 -0.0796">
            <LRDFeature positionX="11" positionY="2" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8989">
        <HistogramWeakHypothesis predictionValues="0.165 0.1719 0.1128 0.0493 -0.0103 -0.0024 -0.0024 -0.001 -0.0474 -0.0166 -0.0156 -0.0259 0.0132 0.0854 0.0957 0.1348 0.1548">
            <LRDFeature positionX="3" positionY="5" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9023">
        <HistogramWeakHypothesis predictionValues="0.2158 0.1348 0.0786 0.0483 -0.0024 -0.0234 0.0122 -0.0142 -0.0903 -0.0068 -0.0156 -0.0024 0.0005 0.0532 0.0835 0.1558 0.1821">
            <LRDFeature positionX="13" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9102">
        <HistogramWeakHypothesis predictionValues="-0.4336 -0.3335 -0.0723 -0.0654 0.0547 0.0288 0.0029 0.0044 0.0093 0.02 -0.0161 -0.0283 -0.0103 0.0195 -0.0459 0.0264 -0.1909">
            <LRDFeature positionX="8" positionY="3" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9053">
        <HistogramWeakHypothesis predictionValues="-0.0752 -0.2705 -0.0791 -0.1323 -0.0557 0.0117 0.0303 0.0186 -0.0459 0.0283 0 0.0205 -0.0215 -0.0557 -0.1372 -0.1284 -0.1035">
            <LRDFeature positionX="11" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8984">
        <HistogramWeakHypothesis predictionValues="-0.0376 -0.0391 -0.0127 0.0171 0.0542 -0.0166 -0.0117 -0.0449 -0.0044 -0.0518 0.0215 -0.0591 0.0498 0.0645 -0.0488 -0.0117 -0.1294">
            <LRDFeature positionX="21" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9097">
        <HistogramWeakHypothesis predictionValues="-0.3281 -0.209 -0.1406 0.0156 0.0278 0.0229 0.0234 -0.0059 0.1245 -0.0186 0.0093 -0.0337 -0.0146 -0.0898 -0.0078 0.1021 -0.1006">
            <LRDFeature positionX="11" positionY="3" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8945">
        <HistogramWeakHypothesis predictionValues="0.0576 0.0938 0.0015 0.0308 0.0146 0.0244 0.0386 -0.0176 -0.0005 -0.0449 0.0176 0.0425 -0.0283 -0.0669 -0.1743 -0.0581 -0.0674">
            <LRDFeature positionX="0" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.897">
        <HistogramWeakHypothesis predictionValues="-0.1001 -0.0376 -0.0596 -0.0366 0.0449 0.0205 -0.0249 0.001 0.0264 -0.0664 -0.001 0.0195 0.0508 -0.042 0.0244 0.0977 0.0005">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9126">
        <HistogramWeakHypothesis predictionValues="-0.021 -0.0176 -0.0483 -0.0024 0.0103 0.0029 -0.0034 0.0708 -0.0449 0.0107 -0.0537 -0.0718 -0.0435 0.0337 0.1016 0.0112 -0.0527">
            <LRDFeature positionX="8" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9209">
        <HistogramWeakHypothesis predictionValues="-0.106 0.2148 0.1392 0.0854 0.0254 -0.0068 -0.0088 -0.0059 -0.103 0.0039 -0.0425 0.0493 0.0352 0.0278 0.0254 0.0376 -0.0684">
            <LRDFeature positionX="7" positionY="1" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9214">
        <HistogramWeakHypothesis predictionValues="-0.0513 -0.1362 -0.1519 -0.0874 -0.0435 -0.0117 0.0024 -0.0112 0.0298 -0.0176 0.0059 0.0684 -0.0029 -0.0273 -0.1582 -0.0742 0.022">
            <LRDFeature positionX="0" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9214">
        <HistogramWeakHypothesis predictionValues="0.0537 -0.0005 -0.0244 -0.0728 -0.02 0.0015 -0.0181 -0.0234 -0.0742 -0.0313 -0.0117 0.0332 0.0576 0.0327 0.0063 -0.0337 -0.2031">
            <LRDFeature positionX="8" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9141">
        <HistogramWeakHypothesis predictionValues="-0.106 -0.0386 0.0073 -0.0034 0.0474 0.0117 0.0029 -0.0044 0.0522 -0.0244 0.0063 0.0298 0.0078 -0.0537 -0.1274 -0.1719 -0.1724">
            <LRDFeature positionX="2" positionY="6" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9219">
        <HistogramWeakHypothesis predictionValues="0.1416 0.0742 0.0737 -0.0005 -0.0518 -0.019 -0.042 0.002 0.0591 0.0205 -0.0215 0.0093 -0.0293 -0.0015 0.0913 0.145 0.0698">
            <LRDFeature positionX="17" positionY="4" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9175">
        <HistogramWeakHypothesis predictionValues="-0.0928 -0.1128 -0.084 0.0054 0.043 0.0308 0.0371 0.0278 -0.0034 0.022 0.0093 0.043 0.0454 0.0171 -0.0381 -0.085 -0.0962">
            <LRDFeature positionX="12" positionY="13" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9209">
        <HistogramWeakHypothesis predictionValues="-0.2158 0.0283 0.062 0.0229 0.0405 0.0269 -0.0288 -0.0449 -0.0132 -0.0142 0.0557 0.0479 0.0059 -0.0347 -0.1079 -0.145 -0.1255">
            <LRDFeature positionX="6" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9277">
        <HistogramWeakHypothesis predictionValues="0.1792 0.0654 -0.0039 0.0005 0.0161 -0.0122 -0.0098 -0.0552 -0.0352 -0.0347 -0.0112 -0.0151 0.0029 0.0146 -0.0239 -0.0024 0.1357">
            <LRDFeature positionX="16" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.916">
        <HistogramWeakHypothesis predictionValues="-0.1543 -0.1621 -0.0703 -0.002 0.0479 -0.0029 0.002 0.0259 -0.0112 0.0166 0.0425 0.0063 -0.0059 -0.061 -0.1113 -0.0298 0.0962">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9448">
        <HistogramWeakHypothesis predictionValues="-0.0229 0.0293 -0.0981 0.105 0.0132 -0.0352 -0.0073 0.0396 -0.0747 0.0044 -0.0527 -0.0098 0.0405 0.0303 0.0322 -0.0244 -0.2017">
            <LRDFeature positionX="13" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9351">
        <HistogramWeakHypothesis predictionValues="-0.0703 0.0703 0.0337 0.0522 -0.0107 -0.0596 0.0142 -0.0015 0.0317 0.0337 0.0181 -0.0254 0.0547 0.0151 -0.1006 -0.021 -0.021">
            <LRDFeature positionX="7" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.938">
        <HistogramWeakHypothesis predictionValues="0.0771 0.1484 0.0347 0.0903 0.019 0.061 0.0171 -0.0181 -0.1377 -0.0137 0.0029 -0.0376 0.0249 0.0278 0.0586 0.1279 0.1035">
            <LRDFeature positionX="11" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9287">
        <HistogramWeakHypothesis predictionValues="0.0142 -0.0034 0.0181 0.0063 0.0171 0.0049 0.0239 -0.0874 0.0469 -0.1118 0.0229 -0.002 0.0244 0.0391 0.0034 0.0464 0.1006">
            <LRDFeature positionX="12" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9399">
        <HistogramWeakHypothesis predictionValues="0.064 0.0391 0.1279 0.0981 -0.001 -0.0195 -0.0366 -0.0488 -0.0176 -0.0239 -0.0176 -0.0078 0.0234 0.0469 0.1616 0.1162 0.0039">
            <LRDFeature positionX="12" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9463">
        <HistogramWeakHypothesis predictionValues="0.0054 -0.0635 -0.0474 -0.0166 -0.0024 -0.0015 0.0024 0.0527 -0.0024 0.0664 0.0146 -0.0034 -0.0234 -0.0073 -0.0508 0.0537 -0.0908">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9629">
        <HistogramWeakHypothesis predictionValues="0 -0.1328 -0.1328 -0.0132 0.0234 0.043 -0.0181 0.0195 0.0059 -0.0112 0.0156 -0.0391 -0.0327 -0.0029 0.0146 0.2676 0.2515">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9629">
        <HistogramWeakHypothesis predictionValues="0.0776 0.063 0.0029 -0.0186 -0.0205 -0.0244 -0.0752 -0.0664 -0.0542 -0.0522 -0.0078 -0.0449 0.0112 0.0083 0.041 0.0142 0.0669">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9609">
        <HistogramWeakHypothesis predictionValues="0.0381 -0.0391 -0.0952 0.0635 0.0039 -0.0195 0.0088 -0.0669 0.0156 -0.0435 0.0078 -0.0107 0.0059 0.104 -0.0527 0.0479 0.0127">
            <LRDFeature positionX="21" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9595">
        <HistogramWeakHypothesis predictionValues="-0.0713 -0.0786 -0.0347 -0.0493 -0.0352 0.0073 0.0498 -0.002 0.0591 0.0015 0.0425 0.0337 -0.019 -0.0591 -0.0967 -0.1294 -0.1797">
            <LRDFeature positionX="7" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9404">
        <HistogramWeakHypothesis predictionValues="-0.0317 -0.146 0.021 0.0391 -0.0303 -0.0044 0.0259 0.0547 0.0308 0.0137 -0.0259 -0.061 -0.0215 -0.0229 0.0259 0.022 0.0391">
            <LRDFeature positionX="13" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.957">
        <HistogramWeakHypothesis predictionValues="0.041 -0.0005 0.0054 0.0513 0.0244 0.062 -0.0239 -0.0649 -0.0347 -0.0903 -0.0283 -0.0479 -0.0161 -0.0293 0.0508 0.0229 0.0776">
            <LRDFeature positionX="1" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9585">
        <HistogramWeakHypothesis predictionValues="-0.2178 -0.0347 -0.0591 -0.0737 -0.0596 -0.0498 0.0396 0.0117 0.0415 0.0073 0.0317 -0.0215 0.0088 -0.0381 -0.1431 -0.2119 -0.2065">
            <LRDFeature positionX="16" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9536">
        <HistogramWeakHypothesis predictionValues="-0.1006 -0.1245 -0.0962 0.0127 -0.062 0 -0.0376 0.0098 -0.0337 0.0156 0.0322 0.0112 0.0283 -0.0645 -0.1025 -0.2876 -0.2397">
            <LRDFeature positionX="6" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9707">
        <HistogramWeakHypothesis predictionValues="-0.2827 -0.0068 0.0332 0.0361 0.0259 0.0249 -0.0532 -0.0005 0.0122 -0.0098 -0.0303 0.0278 -0.0054 0.0332 0.041 -0.0229 -0.2275">
            <LRDFeature positionX="8" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9727">
        <HistogramWeakHypothesis predictionValues="-0.1851 -0.0371 0.0142 0.0322 0.0498 0.0186 -0.0249 0.0034 0.0254 0.0044 -0.0469 -0.0015 0.019 0.0566 0.0103 -0.0498 -0.1851">
            <LRDFeature positionX="7" positionY="7" blockWidth="4" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9712">
        <HistogramWeakHypothesis predictionValues="0.0293 0.0708 -0.0103 0.0566 0.0361 0.0298 0.0073 0.0103 -0.0439 -0.0366 -0.0303 -0.0044 0.021 0.1377 0.1782 0.104 0.0122">
            <LRDFeature positionX="7" positionY="11" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9766">
        <HistogramWeakHypothesis predictionValues="0.166 0.084 0.0181 -0.0278 0.0103 -0.001 -0.0029 -0.0444 -0.043 -0.0454 -0.0464 -0.0049 0.02 0.0054 -0.0229 0.0029 0.0972">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9678">
        <HistogramWeakHypothesis predictionValues="-0.0767 -0.0264 -0.0161 -0.0327 0.0337 0.0234 -0.019 0.0493 -0.0132 0.0737 0.0161 0.0259 -0.0098 -0.0522 -0.0308 -0.0713 0.0425">
            <LRDFeature positionX="14" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.981">
        <HistogramWeakHypothesis predictionValues="0.1084 0.0376 -0.0488 0.0288 0.0161 0.0059 0.0039 -0.063 -0.1152 0.0054 -0.042 -0.0249 0.0894 0.0005 0.0386 0.1177 0.1465">
            <LRDFeature positionX="13" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9771">
        <HistogramWeakHypothesis predictionValues="-0.1133 -0.1255 -0.0747 -0.0435 -0.0239 0.0776 0.0386 -0.0278 -0.0249 -0.0332 0.0093 0.0396 0.0278 0.0562 0.0078 -0.1514 -0.0132">
            <LRDFeature positionX="7" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9771">
        <HistogramWeakHypothesis predictionValues="-0.1187 -0.1523 -0.1113 -0.0708 0.0015 0.043 0.0342 -0.0049 -0.0146 0.0264 -0.0049 -0.0391 -0.085 -0.0845 -0.1064 -0.1416 0.0171">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9707">
        <HistogramWeakHypothesis predictionValues="0.0557 0.0425 0.0508 0.0093 -0.0503 -0.0405 -0.0381 -0.0381 -0.0244 -0.0742 -0.0508 -0.022 0.019 0.0059 0.0571 0.0347 0.0713">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9766">
        <HistogramWeakHypothesis predictionValues="0.1743 0.041 0.0244 -0.0049 -0.0039 0.0415 -0.0347 -0.0352 -0.0122 -0.0547 -0.0054 -0.0288 -0.021 -0.0205 -0.0103 0.0161 0.1377">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9824">
        <HistogramWeakHypothesis predictionValues="0.1211 0.2432 0.251 0.0371 -0.0361 -0.0337 0.0293 -0.0215 -0.021 0.0083 0.0142 0.0005 0.0234 -0.0313 0.0181 0.0742 0.1875">
            <LRDFeature positionX="5" positionY="6" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9814">
        <HistogramWeakHypothesis predictionValues="0.0591 0.1064 0.0752 0.0313 -0.0103 -0.0581 -0.0259 0.0366 -0.0112 -0.0024 -0.0244 -0.0444 -0.0049 -0.0039 0.0664 0.0415 0.0942">
            <LRDFeature positionX="10" positionY="13" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9858">
        <HistogramWeakHypothesis predictionValues="0.2729 0.0566 0.0234 0.0254 0.0122 -0.0049 -0.04 -0.0127 0.0298 0.0239 -0.0254 -0.0171 -0.0444 0.0137 0.0435 0.0376 0.0332">
            <LRDFeature positionX="11" positionY="14" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9941">
        <HistogramWeakHypothesis predictionValues="-0.1245 -0.0488 -0.0488 -0.0298 0.0098 0.0229 -0.0103 0.0259 0.0337 0.0396 0.0239 -0.0137 -0.0249 -0.0562 -0.0425 0.0308 0.1235">
            <LRDFeature positionX="2" positionY="8" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0049">
        <HistogramWeakHypothesis predictionValues="-0.0298 -0.001 -0.002 0.0474 -0.0068 -0.002 -0.0195 0.0317 0.0205 -0.0474 -0.0234 -0.0215 -0.0693 0.0552 0.0229 0.0454 -0.1978">
            <LRDFeature positionX="17" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9956">
        <HistogramWeakHypothesis predictionValues="-0.1836 -0.1528 -0.1016 -0.0244 -0.0073 -0.0146 0.0171 0.0195 0.0049 0.0527 0.0317 0.0171 -0.001 -0.0371 -0.1265 -0.0889 -0.1499">
            <LRDFeature positionX="19" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0005">
        <HistogramWeakHypothesis predictionValues="0.1577 0.0518 0.0234 0.0054 0.0132 0.001 0.0317 -0.0776 -0.0293 -0.0601 0.0244 0.0151 -0.0352 -0.0068 -0.0313 -0.0142 0.0791">
            <LRDFeature positionX="1" positionY="20" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0059">
        <HistogramWeakHypothesis predictionValues="-0.0225 0.0337 -0.02 -0.001 -0.0464 -0.0596 -0.0264 0.0356 -0.0122 0.0498 -0.0034 -0.0054 -0.043 -0.0215 -0.0308 0.0527 0.1064">
            <LRDFeature positionX="18" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0156">
        <HistogramWeakHypothesis predictionValues="-0.0625 0.0898 0.0786 -0.0244 -0.0103 -0.0088 -0.0225 -0.041 0.0513 0.0122 0.0503 0.0879 0.0488 -0.0703 0.0264 -0.0693 -0.0171">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0107">
        <HistogramWeakHypothesis predictionValues="-0.144 -0.0386 -0.0317 0.0122 0.0308 0.0107 0.0347 0.0435 0.0112 0.0371 -0.0132 -0.0249 -0.0313 -0.0083 -0.0854 -0.167 -0.0479">
            <LRDFeature positionX="9" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0186">
        <HistogramWeakHypothesis predictionValues="0.123 0.1357 -0.02 0.0234 -0.0103 -0.0381 -0.0371 -0.0361 -0.0181 0 0.0342 -0.022 0.0186 0.0078 0.0444 0.0737 0.269">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0273">
        <HistogramWeakHypothesis predictionValues="0.0015 -0.0322 -0.0825 -0.1196 -0.0444 -0.0625 -0.0054 0.0088 0.0117 0.0103 0.0474 -0.001 -0.0327 -0.1211 -0.1245 -0.0928 -0.1187">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0293">
        <HistogramWeakHypothesis predictionValues="0.2568 0.1084 0.0806 0.0132 0.0151 -0.0596 -0.0313 0.0073 0.0112 -0.0127 0 -0.0117 0.0015 0.0112 0.02 0.0898 0.0425">
            <LRDFeature positionX="8" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0068">
        <HistogramWeakHypothesis predictionValues="-0.124 -0.0054 0.022 0.0215 0.0093 0.0288 -0.0068 0.0376 0.0156 -0.0176 -0.0059 0.0161 0.0054 0.0371 0.0605 -0.0283 -0.0698">
            <LRDFeature positionX="18" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0176">
        <HistogramWeakHypothesis predictionValues="0.0571 0.0068 0.0332 -0.0493 -0.0322 0.0024 -0.022 -0.0317 0.0107 -0.0356 -0.0562 -0.04 -0.0239 -0.0195 0.0068 -0.04 0.082">
            <LRDFeature positionX="0" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0249">
        <HistogramWeakHypothesis predictionValues="-0.0781 -0.104 -0.0029 -0.0322 -0.0332 0.043 0.0415 0.0098 0.0483 -0.0151 -0.0039 -0.0176 -0.0098 -0.0303 -0.0166 0.0088 0.1499">
            <LRDFeature positionX="10" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0269">
        <HistogramWeakHypothesis predictionValues="0.2329 0.043 0.0425 -0.0386 -0.0063 0.0483 -0.0396 0.0107 -0.0527 0.0059 -0.0259 -0.0308 -0.0215 -0.0137 0.0137 0.02 0.0693">
            <LRDFeature positionX="1" positionY="7" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.021">
        <HistogramWeakHypothesis predictionValues="-0.1699 -0.0591 -0.0537 -0.0122 0.0366 0.0205 0.0103 -0.1128 -0.0034 -0.0718 0.0249 0.0474 0.0332 0.0024 -0.0469 0.0347 0.0215">
            <LRDFeature positionX="15" positionY="0" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0293">
        <HistogramWeakHypothesis predictionValues="0.2168 0.0977 0.002 -0.0093 -0.0449 0.0054 0.0137 -0.0156 -0.0024 -0.0093 -0.042 0.0083 -0.0039 0.0298 0.0513 0.1045 0.2983">
            <LRDFeature positionX="14" positionY="9" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0269">
        <HistogramWeakHypothesis predictionValues="-0.0566 -0.0132 -0.0166 0.062 0.0308 -0.0649 0.0186 -0.0337 0.0205 -0.0259 0.0327 -0.063 -0.02 0.0337 -0.0249 0.04 0.1401">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0391">
        <HistogramWeakHypothesis predictionValues="0.1621 0.0586 -0.0044 -0.0122 0.0415 -0.043 -0.0034 -0.0313 -0.021 -0.0508 -0.0449 -0.0273 -0.0273 -0.0269 0.022 -0.0059 0.0898">
            <LRDFeature positionX="16" positionY="12" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0303">
        <HistogramWeakHypothesis predictionValues="0.0669 0.0171 -0.0005 -0.0376 -0.0229 -0.0635 0.0083 0.0342 0.0278 0.0557 -0.0142 -0.0186 -0.0137 0.0293 0.0464 -0.0605 -0.1299">
            <LRDFeature positionX="8" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0273">
        <HistogramWeakHypothesis predictionValues="-0.1089 -0.0366 -0.0723 -0.0137 -0.0195 -0.0112 0.0322 0.0308 -0.0718 0.0249 -0.0454 -0.0381 -0.0474 0.0132 0.0771 0.106 0.1367">
            <LRDFeature positionX="15" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="7" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0425">
        <HistogramWeakHypothesis predictionValues="0.0273 0.042 0.001 0.0493 -0.0347 -0.0068 -0.002 0.002 -0.0596 0.0234 -0.0288 -0.0083 -0.0454 0.0171 0.0186 0.0898 0.2451">
            <LRDFeature positionX="4" positionY="8" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0498">
        <HistogramWeakHypothesis predictionValues="-0.0391 0.1055 0.0811 0.0303 0.0151 0.0122 -0.0439 -0.0474 -0.0205 -0.0239 -0.0332 0.0083 -0.0024 0.0527 0.0342 -0.0439 0.0425">
            <LRDFeature positionX="13" positionY="3" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0444">
        <HistogramWeakHypothesis predictionValues="-0.0098 0.0752 0.0298 0.0244 -0.0073 -0.0186 0.0142 -0.0386 -0.0371 0.0137 0.0254 0.02 0.0352 -0.0107 -0.1011 -0.1211 -0.3291">
            <LRDFeature positionX="5" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0391">
        <HistogramWeakHypothesis predictionValues="-0.0527 0.0293 0.0317 -0.0054 0.0078 0.0151 0.0117 0.0483 0.0044 -0.0054 -0.0366 -0.0449 -0.0142 -0.0234 -0.1523 -0.3906 -0.3735">
            <LRDFeature positionX="5" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0376">
        <HistogramWeakHypothesis predictionValues="-0.2202 -0.0762 0.0132 -0.0566 0.0386 0.0732 -0.0405 -0.0732 0.0347 0.002 0.0439 0.0415 -0.0161 -0.0493 -0.0186 0.0244 0.063">
            <LRDFeature positionX="6" positionY="10" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0366">
        <HistogramWeakHypothesis predictionValues="0.2471 0.0679 -0.0161 0.001 0.0098 -0.0527 -0.0073 -0.0342 0.0591 0.0078 -0.0137 0.0176 0.0166 -0.0332 0.042 0.0059 -0.1138">
            <LRDFeature positionX="10" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0132">
        <HistogramWeakHypothesis predictionValues="-0.0801 -0.0381 0.019 0.0435 0.0059 0.0151 -0.0103 -0.0107 0.0449 0.0376 -0.0005 0.0386 0.0337 0.0303 0.0474 0.0464 -0.1079">
            <LRDFeature positionX="0" positionY="17" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0342">
        <HistogramWeakHypothesis predictionValues="0.1865 0.0073 -0.0273 -0.0332 -0.0381 0.0122 -0.043 -0.0454 0.0562 0.021 -0.0083 0.0195 -0.0005 0.0161 0.0396 -0.0093 0.1104">
            <LRDFeature positionX="3" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0283">
        <HistogramWeakHypothesis predictionValues="-0.1387 -0.2305 -0.0864 0.0747 0.0005 0.0088 -0.0215 -0.0327 -0.062 0.0396 0.0518 0.0347 -0.0117 -0.0381 -0.0908 -0.0459 0.061">
            <LRDFeature positionX="2" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0366">
        <HistogramWeakHypothesis predictionValues="-0.1362 -0.0781 -0.0767 -0.0259 0.0259 0.0371 0.0181 0.0288 -0.0171 0.0708 0.0249 0.0337 0.0132 -0.0859 -0.0483 -0.0103 0.0117">
            <LRDFeature positionX="10" positionY="1" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0498">
        <HistogramWeakHypothesis predictionValues="-0.353 -0.0771 -0.083 -0.0156 0.0117 -0.0459 0.0073 0 0.0195 0.0327 0.0303 0.0103 0.0342 -0.0337 -0.041 -0.0928 0.0313">
            <LRDFeature positionX="21" positionY="12" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0352">
        <HistogramWeakHypothesis predictionValues="0.1201 0.0142 0.0415 0.0063 -0.0386 -0.019 -0.0444 -0.0879 -0.0425 -0.0708 -0.0142 0.0474 0.0195 0.0425 0.0259 -0.0127 0.0361">
            <LRDFeature positionX="20" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0356">
        <HistogramWeakHypothesis predictionValues="-0.0308 -0.0073 -0.0293 -0.0474 -0.0063 -0.0063 0.0063 -0.0264 0.0034 -0.0083 0.0171 0.042 0.0156 0.0532 0.0591 0.0063 -0.1016">
            <LRDFeature positionX="12" positionY="1" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0381">
        <HistogramWeakHypothesis predictionValues="0.0508 -0.0942 -0.1113 -0.0684 0.043 0.041 0.0195 -0.0054 -0.0054 0.0254 0.0137 0.0293 0.0059 -0.0488 -0.0205 -0.1387 -0.146">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0361">
        <HistogramWeakHypothesis predictionValues="-0.2144 -0.1226 -0.061 -0.0464 -0.0039 0.0166 0.021 0.0078 0.0083 0.0874 0.0298 -0.0059 -0.0327 -0.0903 -0.0186 -0.04 -0.0879">
            <LRDFeature positionX="14" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0352">
        <HistogramWeakHypothesis predictionValues="-0.1138 -0.0142 -0.1509 -0.0635 -0.083 -0.0586 -0.0205 0.0488 0.0039 0.0493 -0.0122 -0.0146 0.0151 0.0093 -0.0586 0.0332 0.0757">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0566">
        <HistogramWeakHypothesis predictionValues="-0.5249 -0.0796 0.0215 0.0151 0.0327 0.0151 0.0298 -0.0142 0.0269 -0.0156 -0.0034 0.0244 0.0122 -0.0117 -0.062 -0.1333 -0.2339">
            <LRDFeature positionX="12" positionY="8" blockWidth="1" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0391">
        <HistogramWeakHypothesis predictionValues="0.0376 0.1104 0.0566 -0.0781 -0.0415 0.0137 0.0469 0.0298 0.0723 -0.0078 -0.019 0.0044 -0.083 -0.0112 -0.0493 -0.0596 -0.0249">
            <LRDFeature positionX="6" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0479">
        <HistogramWeakHypothesis predictionValues="0.125 0.0728 0.0674 0.0679 0.0493 -0.0146 -0.0078 -0.0093 -0.062 -0.0117 -0.0259 -0.0288 0.0454 0.0693 0.1206 0.2075 0.1743">
            <LRDFeature positionX="11" positionY="15" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0415">
        <HistogramWeakHypothesis predictionValues="-0.0186 -0.0781 0.0112 -0.0195 -0.0708 0.0718 0.0137 0.0171 -0.0352 -0.022 0.02 -0.0063 0.0322 0.0127 -0.0327 -0.166 -0.1265">
            <LRDFeature positionX="5" positionY="7" blockWidth="2" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.061">
        <HistogramWeakHypothesis predictionValues="-0.1045 -0.2637 -0.0449 -0.0405 0.0029 0.0229 0 0.0093 -0.0532 0.0273 0.0073 -0.0063 -0.0347 -0.0171 -0.0435 -0.1021 -0.3682">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0649">
        <HistogramWeakHypothesis predictionValues="-0.0605 0.1235 -0.0645 0.0015 -0.0127 -0.0205 -0.0405 -0.0249 -0.002 0.0015 -0.0073 0.0117 -0.0205 -0.0024 -0.0103 0.1167 0.0049">
            <LRDFeature positionX="0" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
