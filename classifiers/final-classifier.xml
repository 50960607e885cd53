<WaldBoostClassifier classifierName="final classifier" sizeX="24" sizeY="24" minStdDev="0" formatVersion="1" precision="16" stride="1" levels="4" threshold="6.5" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-0.6548">
        <HistogramWeakHypothesis predictionValues="1.2778 1.1069 0.8853 0.6357 0.3828 0.0391 -0.0229 -0.3013 -1.8247 -0.6548 -0.7896 -1.0225 -0.9912 -1.0645 -1.105 -0.9419 -0.917">
            <LRDFeature positionX="12" positionY="5" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.4961">
        <HistogramWeakHypothesis predictionValues="1.1211 0.6274 0.3115 0.0264 -0.0254 -0.188 -0.1797 -0.3389 -1.2183 -0.4458 -0.5352 -0.6387 -0.7349 -0.8584 -0.9316 -1.0049 -1.0137">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2217">
        <HistogramWeakHypothesis predictionValues="-1.5044 -1.0552 -0.9604 -0.7007 -0.5669 -0.377 -0.1626 0.0239 -0.8687 0.1851 0.2383 0.2686 0.3018 0.4023 0.3735 0.5771 0.5928">
            <LRDFeature positionX="5" positionY="9" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1318">
        <HistogramWeakHypothesis predictionValues="-0.8784 -0.7485 -0.7363 -0.7002 -0.5557 -0.4775 -0.355 -0.2056 -1.1074 -0.1587 -0.0464 -0.0181 0.1616 0.3169 0.5239 0.6196 0.6289">
            <LRDFeature positionX="6" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0581">
        <HistogramWeakHypothesis predictionValues="0.0977 0.5195 0.5825 0.3071 0.0757 -0.0771 -0.2134 -0.2368 -0.9199 -0.248 -0.2412 -0.1372 -0.0664 0.0474 0.127 0.063 -0.2319">
            <LRDFeature positionX="1" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.2813">
        <HistogramWeakHypothesis predictionValues="-0.4956 -0.2651 -0.208 -0.1812 -0.0796 0.0215 0.1582 0.3066 -1.2412 0.1602 -0.0151 -0.3135 -0.4082 -0.5356 -0.5732 -0.54 -0.5024">
            <LRDFeature positionX="12" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.3184">
        <HistogramWeakHypothesis predictionValues="0.126 0.3442 0.3301 0.2598 0.0864 -0.0718 -0.1904 -0.1812 -0.8521 -0.2764 -0.3755 -0.4038 -0.4497 -0.4712 -0.5542 -0.5854 -0.5044">
            <LRDFeature positionX="6" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.4497">
        <HistogramWeakHypothesis predictionValues="-0.5005 -0.5474 -0.6577 -0.5879 -0.4736 -0.3818 -0.1338 0.0586 -0.2612 0.3843 0.2329 0.0596 -0.1519 -0.3525 -0.5562 -0.564 -0.6128">
            <LRDFeature positionX="18" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.5254">
        <HistogramWeakHypothesis predictionValues="-0.2256 -0.0596 0.0137 -0.0488 -0.127 -0.2173 -0.3828 -0.2217 -0.8784 -0.1455 -0.2148 0.0078 0.1455 0.293 0.4194 0.4648 0.1772">
            <LRDFeature positionX="12" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.625">
        <HistogramWeakHypothesis predictionValues="-0.6646 -0.4551 -0.4199 -0.2349 -0.0752 0.0303 0.2598 0.3374 -0.4502 0.0293 -0.125 -0.3071 -0.4258 -0.5928 -0.6943 -0.6738 -0.6387">
            <LRDFeature positionX="10" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7046">
        <HistogramWeakHypothesis predictionValues="-0.2065 -0.0151 0.0601 -0.0142 -0.0825 -0.1606 -0.2642 -0.2959 -0.4297 -0.3105 -0.29 -0.1211 0.0068 0.1909 0.4546 0.4346 0.1421">
            <LRDFeature positionX="21" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.7544">
        <HistogramWeakHypothesis predictionValues="-0.6621 -0.5283 -0.499 -0.4756 -0.4077 -0.334 -0.2783 -0.2383 -0.6494 -0.1533 -0.0527 0.0464 0.147 0.1992 0.2788 0.3096 0.082">
            <LRDFeature positionX="6" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.8613">
        <HistogramWeakHypothesis predictionValues="-0.4302 -0.6743 -0.5962 -0.355 -0.2676 -0.1787 0.0996 0.2529 -0.4229 0.2632 0.1611 -0.0088 -0.0972 -0.2393 -0.4712 -0.5132 -0.4321">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.9331">
        <HistogramWeakHypothesis predictionValues="-0.7197 -0.5625 -0.5396 -0.3667 -0.2026 -0.0215 0.2012 0.291 -0.293 0.0205 -0.0874 -0.2695 -0.3926 -0.4805 -0.5908 -0.5518 -0.4033">
            <LRDFeature positionX="9" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0117">
        <HistogramWeakHypothesis predictionValues="-0.4219 -0.5342 -0.6587 -0.5649 -0.4702 -0.314 -0.1538 0.0098 -0.1743 0.3032 0.1953 0.1357 -0.0439 -0.1777 -0.3555 -0.4067 -0.4199">
            <LRDFeature positionX="3" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.0781">
        <HistogramWeakHypothesis predictionValues="-0.0337 -0.0396 -0.0308 -0.042 -0.0371 -0.106 -0.1411 -0.1987 -0.6011 -0.189 -0.1055 -0.0352 0.1294 0.3364 0.4785 0.6475 1.0098">
            <LRDFeature positionX="6" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.1196">
        <HistogramWeakHypothesis predictionValues="0.7295 0.5449 0.3291 0.1763 0.0752 -0.0454 -0.2119 -0.229 -0.5068 -0.1885 -0.2451 -0.1187 -0.0635 -0.0552 -0.082 -0.1094 -0.168">
            <LRDFeature positionX="0" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2236">
        <HistogramWeakHypothesis predictionValues="0.1694 0.0845 0.1177 0.0942 0.1401 0.1597 0.2588 0.1299 -0.2461 0.0234 0.0488 -0.1138 -0.2671 -0.439 -0.6499 -0.6538 -0.6855">
            <LRDFeature positionX="0" positionY="0" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2349">
        <HistogramWeakHypothesis predictionValues="-0.5991 -0.4805 -0.4023 -0.2568 -0.0903 0.0435 0.1118 0.2856 -0.1655 0.2241 0.0547 -0.0435 -0.1714 -0.3311 -0.4219 -0.436 -0.6094">
            <LRDFeature positionX="6" positionY="1" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.2881">
        <HistogramWeakHypothesis predictionValues="0.2437 0.2324 0.2935 0.3037 0.2505 0.1553 -0.0752 -0.2598 -0.6934 -0.27 -0.0039 0.1968 0.2871 0.3438 0.3584 0.3057 -0.0352">
            <LRDFeature positionX="10" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.3579">
        <HistogramWeakHypothesis predictionValues="-0.4033 -0.5894 -0.5239 -0.312 -0.1602 -0.0254 0.1709 0.231 -0.3169 0.2256 0.0801 -0.145 -0.2642 -0.395 -0.6489 -0.6216 -0.4072">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.4312">
        <HistogramWeakHypothesis predictionValues="-0.5933 -0.5986 -0.6226 -0.5986 -0.4233 -0.3501 -0.1826 -0.123 -0.2583 0.207 0.2529 0.0879 0.0488 -0.0498 -0.2422 -0.3125 -0.4883">
            <LRDFeature positionX="16" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.519">
        <HistogramWeakHypothesis predictionValues="-0.1631 -0.1553 0.0142 0.1348 0.1616 0.1782 0.1538 0.1401 -0.2373 0.0303 -0.0415 -0.2095 -0.3262 -0.5518 -0.6987 -0.8608 -0.7891">
            <LRDFeature positionX="5" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.5874">
        <HistogramWeakHypothesis predictionValues="-0.5044 -0.3486 -0.1348 0.0127 0.1279 0.166 0.1655 0.1958 -0.3081 0.1279 -0.021 -0.248 -0.3999 -0.5132 -0.5767 -0.7725 -0.7358">
            <LRDFeature positionX="7" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.6709">
        <HistogramWeakHypothesis predictionValues="-0.5425 -0.4282 -0.2363 -0.0889 -0.0063 0.0757 0.123 0.1841 -0.2314 0.2476 0.0771 -0.1787 -0.3618 -0.4375 -0.5244 -0.687 -0.5874">
            <LRDFeature positionX="14" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7505">
        <HistogramWeakHypothesis predictionValues="-0.3335 -0.2183 -0.0747 0.0259 0.0732 0.1069 0.1953 0.1704 -0.0474 0.0698 -0.0552 -0.2593 -0.3677 -0.4868 -0.6641 -0.6812 -0.7227">
            <LRDFeature positionX="18" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.7793">
        <HistogramWeakHypothesis predictionValues="-0.3164 -0.5259 -0.5596 -0.3574 -0.2495 -0.1387 0.0757 0.2114 -0.2568 0.2188 0.1479 -0.0591 -0.1836 -0.3389 -0.5811 -0.563 -0.3555">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.833">
        <HistogramWeakHypothesis predictionValues="-0.4507 -0.4136 -0.2666 -0.165 -0.0083 0.0923 0.1772 0.2495 -0.1006 0.2217 0.1245 0.0596 -0.0547 -0.2021 -0.2632 -0.4292 -0.4121">
            <LRDFeature positionX="9" positionY="17" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.873">
        <HistogramWeakHypothesis predictionValues="-0.522 -0.4399 -0.3237 -0.1675 -0.0913 0.082 0.1748 0.2778 -0.0845 0.2803 0.0942 -0.085 -0.1934 -0.2144 -0.2573 -0.4033 -0.4443">
            <LRDFeature positionX="15" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9375">
        <HistogramWeakHypothesis predictionValues="-0.4092 -0.5762 -0.6338 -0.5293 -0.397 -0.3281 -0.1719 -0.1147 -0.2183 0.168 0.2407 0.0635 0.0454 -0.0259 -0.2104 -0.3081 -0.5273">
            <LRDFeature positionX="5" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="1.9717">
        <HistogramWeakHypothesis predictionValues="-0.4214 -0.5239 -0.521 -0.3115 -0.2163 -0.1172 0.0894 0.2251 -0.2261 0.1929 0.1528 -0.062 -0.2095 -0.3174 -0.4883 -0.54 -0.2637">
            <LRDFeature positionX="10" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.0273">
        <HistogramWeakHypothesis predictionValues="0.2349 0.1377 0.1792 0.1045 0.0103 -0.1182 -0.2666 -0.1997 -0.5049 -0.1636 -0.1787 -0.0601 0.1177 0.2314 0.3965 0.3433 0.4146">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1133">
        <HistogramWeakHypothesis predictionValues="-0.3799 -0.3638 -0.2593 -0.1938 -0.041 0.0054 0.0903 0.1279 -0.1919 0.1475 0.063 -0.1616 -0.3628 -0.5449 -0.603 -0.7588 -0.7422">
            <LRDFeature positionX="11" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1636">
        <HistogramWeakHypothesis predictionValues="-0.6885 -0.5259 -0.3853 -0.2397 -0.1201 0.0332 0.1177 0.2129 -0.1343 0.2505 0.1519 0.0308 -0.0674 -0.1616 -0.2222 -0.4072 -0.4443">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.1792">
        <HistogramWeakHypothesis predictionValues="-0.6655 -0.5801 -0.4805 -0.3564 -0.2373 -0.1519 -0.062 0.0396 -0.2759 0.1851 0.1997 0.1978 0.1162 -0.0117 -0.145 -0.2231 -0.3188">
            <LRDFeature positionX="12" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2334">
        <HistogramWeakHypothesis predictionValues="0.1704 0.3384 0.4375 0.3413 0.2822 0.2178 0.061 -0.063 -0.436 -0.1978 -0.1636 -0.1372 -0.0181 0.1113 0.2031 0.3037 0.1455">
            <LRDFeature positionX="10" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.2827">
        <HistogramWeakHypothesis predictionValues="-0.2046 -0.0693 -0.103 -0.0874 -0.0283 0.0317 0.0767 0.2227 -0.1016 0.272 0.0874 -0.0142 -0.1265 -0.2847 -0.3994 -0.4546 -0.6094">
            <LRDFeature positionX="3" positionY="14" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3145">
        <HistogramWeakHypothesis predictionValues="-0.5464 -0.5156 -0.4561 -0.396 -0.3047 -0.1606 -0.0352 0.2495 -0.0015 0.2705 0.0967 0.0313 -0.0439 -0.1064 -0.105 -0.1494 -0.1753">
            <LRDFeature positionX="18" positionY="12" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.3633">
        <HistogramWeakHypothesis predictionValues="-0.6572 -0.4653 -0.3027 -0.1372 -0.0234 0.0991 0.1685 0.2095 -0.0996 0.2153 0.1099 -0.0483 -0.1772 -0.2554 -0.3911 -0.5488 -0.5278">
            <LRDFeature positionX="7" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4048">
        <HistogramWeakHypothesis predictionValues="-0.5601 -0.5439 -0.4033 -0.2373 -0.1133 0.0649 0.1494 0.2363 -0.0234 0.293 0.1011 -0.063 -0.1646 -0.1704 -0.2817 -0.3496 -0.29">
            <LRDFeature positionX="6" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.4644">
        <HistogramWeakHypothesis predictionValues="-0.3447 -0.2598 -0.249 -0.1699 -0.0449 -0.0137 0.1553 0.209 -0.0439 0.04 -0.082 -0.2358 -0.3633 -0.4517 -0.5376 -0.5747 -0.5068">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5112">
        <HistogramWeakHypothesis predictionValues="-0.3853 -0.6475 -0.584 -0.3174 -0.2163 -0.0996 0.106 0.1655 -0.2075 0.1855 0.1074 -0.0493 -0.1499 -0.2354 -0.4678 -0.5005 -0.4185">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.5708">
        <HistogramWeakHypothesis predictionValues="0.522 0.1841 0.1001 -0.0083 -0.0845 -0.1777 -0.1592 -0.2354 -0.127 -0.0991 -0.0518 -0.0176 0.0752 0.1235 0.2324 0.312 0.5269">
            <LRDFeature positionX="4" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6079">
        <HistogramWeakHypothesis predictionValues="-0.2314 0.0405 0.0933 0.1782 0.1313 0.1128 0.1011 0.04 -0.2593 -0.1714 -0.2485 -0.3369 -0.4502 -0.561 -0.7222 -0.7651 -0.707">
            <LRDFeature positionX="4" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6533">
        <HistogramWeakHypothesis predictionValues="-0.2773 -0.3882 -0.4897 -0.4043 -0.3184 -0.2739 -0.0996 0.0332 0.0688 0.2163 0.1157 -0.0171 -0.1909 -0.3701 -0.4536 -0.4346 -0.4243">
            <LRDFeature positionX="18" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.6592">
        <HistogramWeakHypothesis predictionValues="0.2124 0.1772 0.2983 0.2056 0.1899 0.0913 -0.1216 -0.2939 -0.4614 -0.2192 0.0308 0.1328 0.2148 0.2598 0.2671 0.1807 -0.1245">
            <LRDFeature positionX="11" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.7109">
        <HistogramWeakHypothesis predictionValues="-0.5903 -0.4697 -0.2607 0.0234 0.0884 0.1519 0.0967 0.1621 -0.2207 0.0132 -0.1641 -0.3115 -0.3589 -0.4214 -0.4775 -0.5259 -0.459">
            <LRDFeature positionX="14" positionY="7" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.751">
        <HistogramWeakHypothesis predictionValues="-0.3413 -0.2217 -0.1987 -0.0928 -0.0298 0.0747 0.1318 0.2568 -0.0635 0.0259 -0.0527 -0.1841 -0.3906 -0.4512 -0.4971 -0.5781 -0.3784">
            <LRDFeature positionX="17" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8013">
        <HistogramWeakHypothesis predictionValues="0.064 0.2666 0.2427 0.1958 0.0903 -0.0386 -0.229 -0.1572 -0.52 -0.1885 -0.2876 -0.1616 -0.0396 0.0854 0.106 -0.0034 -0.2588">
            <LRDFeature positionX="10" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8491">
        <HistogramWeakHypothesis predictionValues="-0.4941 -0.4907 -0.3838 -0.249 -0.1572 -0.0347 0.0605 0.1997 -0.0029 0.2397 0.1538 0.0439 -0.0957 -0.1831 -0.1846 -0.2715 -0.2695">
            <LRDFeature positionX="4" positionY="17" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.8911">
        <HistogramWeakHypothesis predictionValues="-0.3511 -0.6758 -0.6133 -0.4038 -0.2891 -0.1191 0.1152 0.1694 -0.1484 0.1899 0.0874 0.0171 -0.0879 -0.1631 -0.3516 -0.4277 -0.2339">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9419">
        <HistogramWeakHypothesis predictionValues="0.6006 0.2749 0.1235 0.0273 -0.0498 -0.1499 -0.1489 -0.2529 -0.2461 -0.1265 -0.0869 -0.0278 0.0503 0.1162 0.1982 0.251 0.4336">
            <LRDFeature positionX="14" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="2.9614">
        <HistogramWeakHypothesis predictionValues="-0.6167 -0.5093 -0.4365 -0.3135 -0.188 -0.1235 -0.0317 0.0449 -0.1924 0.1655 0.2046 0.1733 0.0454 -0.1104 -0.2578 -0.2939 -0.3999">
            <LRDFeature positionX="9" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0146">
        <HistogramWeakHypothesis predictionValues="-0.396 -0.5879 -0.5391 -0.3301 -0.2085 -0.0762 0.0747 0.1685 -0.1406 0.1553 0.1274 -0.0664 -0.209 -0.3291 -0.5254 -0.5391 -0.3525">
            <LRDFeature positionX="11" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0527">
        <HistogramWeakHypothesis predictionValues="-0.3467 -0.3374 -0.2964 -0.2222 -0.1396 -0.1274 -0.0273 0.0542 0.0142 0.2168 0.248 0.1113 0.0181 -0.1436 -0.3027 -0.3862 -0.5127">
            <LRDFeature positionX="18" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.0972">
        <HistogramWeakHypothesis predictionValues="-0.2842 -0.3872 -0.4507 -0.3911 -0.3179 -0.2485 -0.0928 0.0327 0.0718 0.2095 0.1011 -0.0449 -0.1919 -0.3516 -0.4463 -0.4443 -0.3394">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1353">
        <HistogramWeakHypothesis predictionValues="-0.2227 -0.1226 -0.0547 0.001 0.0825 0.1079 0.1333 0.1807 -0.0361 0.2148 0.1494 0.064 -0.0078 -0.1177 -0.2207 -0.4282 -0.5313">
            <LRDFeature positionX="8" positionY="14" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.1812">
        <HistogramWeakHypothesis predictionValues="0.3901 0.2832 0.1885 0.0562 -0.0635 -0.1318 -0.1929 -0.2061 -0.3647 -0.1563 -0.1567 0.0557 0.083 0.189 0.1357 0.2056 0.3696">
            <LRDFeature positionX="13" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2358">
        <HistogramWeakHypothesis predictionValues="-0.3604 -0.1318 -0.0166 -0.0029 0.0254 0.0747 0.1426 0.2026 0.0078 0.1553 0.001 -0.1313 -0.2817 -0.4248 -0.5503 -0.6621 -0.4194">
            <LRDFeature positionX="5" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2715">
        <HistogramWeakHypothesis predictionValues="-0.5273 -0.4688 -0.4209 -0.2285 -0.0957 -0.0835 0.1221 0.2246 -0.0552 0.0298 -0.0933 -0.1484 -0.2642 -0.3765 -0.499 -0.4468 -0.314">
            <LRDFeature positionX="10" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.2964">
        <HistogramWeakHypothesis predictionValues="-0.3779 -0.4902 -0.5366 -0.3184 -0.1943 -0.1084 0.0664 0.1787 -0.1313 0.1797 0.0869 -0.0767 -0.1431 -0.2676 -0.3779 -0.4819 -0.2549">
            <LRDFeature positionX="11" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3545">
        <HistogramWeakHypothesis predictionValues="-0.3384 -0.5547 -0.5278 -0.4634 -0.2964 -0.1611 -0.041 0.0757 -0.0957 0.1787 0.0962 -0.0161 -0.1099 -0.2695 -0.4385 -0.4575 -0.5977">
            <LRDFeature positionX="15" positionY="1" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.3901">
        <HistogramWeakHypothesis predictionValues="-0.1455 -0.1641 -0.0869 -0.0684 -0.0405 -0.0264 0.1162 0.2334 0.0161 0.146 -0.0317 -0.1772 -0.3477 -0.5059 -0.478 -0.417 -0.353">
            <LRDFeature positionX="7" positionY="5" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4131">
        <HistogramWeakHypothesis predictionValues="-0.6357 -0.4697 -0.3535 -0.2173 -0.105 -0.0078 0.0679 0.1216 0 0.2168 0.2114 0.1338 0.0581 -0.043 -0.1045 -0.2222 -0.1665">
            <LRDFeature positionX="11" positionY="13" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4492">
        <HistogramWeakHypothesis predictionValues="0.3398 0.3223 0.1973 0.1108 -0.0195 -0.104 -0.1743 -0.2275 -0.1201 -0.3086 -0.188 -0.1587 -0.0918 -0.0698 0.0005 0.0557 0.0659">
            <LRDFeature positionX="1" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.4595">
        <HistogramWeakHypothesis predictionValues="0.373 0.4453 0.3579 0.2788 0.2212 0.1504 0.125 0.0195 -0.2925 -0.1377 -0.1367 -0.1919 -0.0581 0.019 0.1484 0.3691 0.5083">
            <LRDFeature positionX="13" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5005">
        <HistogramWeakHypothesis predictionValues="-0.2319 -0.5122 -0.4087 -0.4033 -0.3618 -0.1787 -0.0493 0.0229 0.0034 0.2515 0.1021 0.0244 -0.0879 -0.1816 -0.3081 -0.3223 -0.3726">
            <LRDFeature positionX="4" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5396">
        <HistogramWeakHypothesis predictionValues="-0.1348 -0.1396 -0.3311 -0.4009 -0.3564 -0.2725 -0.0884 0.0884 0.0811 0.1548 0.0977 0.0117 -0.1001 -0.2852 -0.479 -0.5073 -0.5771">
            <LRDFeature positionX="17" positionY="8" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.5713">
        <HistogramWeakHypothesis predictionValues="-0.3682 -0.3843 -0.3013 -0.2827 -0.2646 -0.1538 -0.0483 0.1157 0.064 0.2158 0.1646 0.0928 -0.0015 -0.0806 -0.1333 -0.269 -0.2407">
            <LRDFeature positionX="0" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6289">
        <HistogramWeakHypothesis predictionValues="-0.1812 0.0112 -0.0649 -0.0498 0.0103 0.0615 0.0845 0.1528 -0.0464 0.2305 0.0562 -0.0605 -0.1841 -0.2847 -0.4004 -0.4146 -0.5259">
            <LRDFeature positionX="8" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.6685">
        <HistogramWeakHypothesis predictionValues="-0.3257 -0.6465 -0.4907 -0.3296 -0.2368 -0.124 0.0747 0.1523 -0.1548 0.1602 0.084 -0.0444 -0.1099 -0.1748 -0.3164 -0.4063 -0.2573">
            <LRDFeature positionX="11" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7144">
        <HistogramWeakHypothesis predictionValues="0.2334 0.1445 0.0718 0.1006 0.0347 0.0142 -0.1841 -0.1724 -0.3506 -0.1499 -0.1392 -0.0728 0.0298 0.127 0.2324 0.3481 0.4692">
            <LRDFeature positionX="8" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7285">
        <HistogramWeakHypothesis predictionValues="-0.1909 -0.2837 -0.27 -0.1646 -0.0713 -0.0259 0.0869 0.1553 -0.1299 0.1548 0.1035 -0.1084 -0.2681 -0.3706 -0.5024 -0.5825 -0.3618">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7612">
        <HistogramWeakHypothesis predictionValues="-0.3486 -0.2515 -0.2334 -0.2129 -0.1592 -0.0923 -0.0034 0.1548 0.0562 0.2661 0.1934 0.0044 -0.1328 -0.1709 -0.2271 -0.2896 -0.2754">
            <LRDFeature positionX="15" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.7949">
        <HistogramWeakHypothesis predictionValues="-0.3115 -0.0415 0.0278 0.1484 0.1089 0.1299 0.1108 0.0542 -0.1333 -0.1377 -0.1812 -0.2393 -0.3696 -0.4468 -0.5596 -0.5581 -0.4331">
            <LRDFeature positionX="14" positionY="5" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8306">
        <HistogramWeakHypothesis predictionValues="-0.3604 -0.3022 -0.2388 -0.2217 -0.1367 -0.1382 -0.0747 0.0332 -0.0278 0.187 0.251 0.1094 0.0107 -0.1665 -0.2202 -0.2148 -0.4624">
            <LRDFeature positionX="4" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.8682">
        <HistogramWeakHypothesis predictionValues="-0.3555 -0.3584 -0.3188 -0.2412 -0.1426 -0.124 0.0752 0.1489 0.1045 0.1099 0.0098 -0.1123 -0.23 -0.3633 -0.4517 -0.4829 -0.3647">
            <LRDFeature positionX="0" positionY="4" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9038">
        <HistogramWeakHypothesis predictionValues="0.0435 0.1665 0.2285 0.1699 0.0474 -0.0522 -0.0884 -0.0918 -0.3647 -0.1348 -0.0972 0.002 0.145 0.3013 0.3945 0.5015 0.4058">
            <LRDFeature positionX="5" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9268">
        <HistogramWeakHypothesis predictionValues="-0.3042 -0.4146 -0.3188 -0.3237 -0.2046 -0.1626 -0.0752 0.0801 0.0425 0.1763 0.1353 0.123 0.0322 -0.0215 -0.0493 -0.1426 -0.2178">
            <LRDFeature positionX="18" positionY="11" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9526">
        <HistogramWeakHypothesis predictionValues="-0.1089 0.2197 0.3428 0.3184 0.2124 0.1206 0.0044 -0.0488 -0.3286 -0.127 -0.1753 -0.1313 0.0688 0.1187 0.0845 -0.0317 -0.0713">
            <LRDFeature positionX="10" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="3.9878">
        <HistogramWeakHypothesis predictionValues="-0.6182 -0.5532 -0.4644 -0.3887 -0.2417 -0.1445 -0.0381 0.0366 -0.0928 0.1504 0.1265 0.126 0.0576 0.002 -0.0664 -0.1987 -0.1997">
            <LRDFeature positionX="4" positionY="7" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0298">
        <HistogramWeakHypothesis predictionValues="-0.248 -0.1025 -0.0513 -0.0693 0.0659 0.1553 0.0713 0.1519 -0.1313 -0.0415 -0.1563 -0.2695 -0.4155 -0.5327 -0.5405 -0.5825 -0.3174">
            <LRDFeature positionX="7" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0439">
        <HistogramWeakHypothesis predictionValues="0.2788 0.2534 0.1987 0.1299 0.0156 -0.0693 -0.1216 -0.1826 -0.0874 -0.2964 -0.189 -0.1455 -0.0996 -0.1064 -0.043 0.0435 0.0142">
            <LRDFeature positionX="20" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.0737">
        <HistogramWeakHypothesis predictionValues="-0.5381 -0.4429 -0.4043 -0.2358 -0.1309 -0.0708 0.1216 0.2173 -0.0933 0.0474 -0.0459 -0.1592 -0.1641 -0.2202 -0.3022 -0.3438 -0.2065">
            <LRDFeature positionX="12" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.104">
        <HistogramWeakHypothesis predictionValues="-0.2871 -0.2856 -0.2183 -0.1943 -0.1846 -0.1001 -0.0342 0.1279 0.0762 0.2476 0.1787 0.021 -0.0688 -0.1113 -0.1821 -0.1782 -0.2876">
            <LRDFeature positionX="5" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1421">
        <HistogramWeakHypothesis predictionValues="-0.001 0.1162 0.1997 0.1602 0.0415 -0.0557 -0.0747 -0.0952 -0.3804 -0.1118 -0.0752 -0.0103 0.1626 0.2954 0.4697 0.5552 0.4053">
            <LRDFeature positionX="5" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1509">
        <HistogramWeakHypothesis predictionValues="-0.1167 0.1636 0.1968 0.1411 0.0029 -0.1387 -0.249 -0.1899 -0.4033 -0.1621 -0.1587 -0.0469 0.0347 0.1406 0.1357 0.1289 -0.0732">
            <LRDFeature positionX="11" positionY="5" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.1987">
        <HistogramWeakHypothesis predictionValues="-0.0688 -0.2593 -0.2095 -0.1035 -0.1123 -0.021 0.1108 0.1221 0.0151 0.0947 0.0176 -0.1724 -0.29 -0.4829 -0.5815 -0.4648 -0.2817">
            <LRDFeature positionX="16" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2183">
        <HistogramWeakHypothesis predictionValues="0.209 0.2275 0.2222 0.2378 0.1724 0.0957 0.0679 0.0181 -0.2739 -0.1665 -0.1509 -0.1313 0.0762 0.1763 0.252 0.2886 0.1187">
            <LRDFeature positionX="8" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2603">
        <HistogramWeakHypothesis predictionValues="-0.2129 -0.395 -0.5313 -0.4575 -0.3438 -0.2891 -0.166 -0.0435 -0.0181 0.1318 0.0957 0.0723 0.0215 -0.1387 -0.3262 -0.4678 -0.438">
            <LRDFeature positionX="4" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.2803">
        <HistogramWeakHypothesis predictionValues="-0.1958 0.0088 -0.0303 -0.0078 0.0469 0.0576 0.1147 0.1665 -0.0679 0.1504 -0.0195 -0.0693 -0.1465 -0.2988 -0.3477 -0.3535 -0.4629">
            <LRDFeature positionX="4" positionY="16" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3281">
        <HistogramWeakHypothesis predictionValues="-0.3467 -0.145 -0.064 0.0117 0.0015 0.0562 0.1021 0.1606 0.0249 0.1772 0.0459 -0.0874 -0.1426 -0.2456 -0.4126 -0.5371 -0.5342">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="2" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.3677">
        <HistogramWeakHypothesis predictionValues="-0.3062 -0.3149 -0.4014 -0.3145 -0.2764 -0.1821 -0.0303 0.0874 0.0054 0.1113 0.0732 -0.0391 -0.165 -0.292 -0.374 -0.4595 -0.4771">
            <LRDFeature positionX="1" positionY="15" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4131">
        <HistogramWeakHypothesis predictionValues="-0.002 0.1167 0.0669 0.0332 0.0396 -0.0015 -0.0791 -0.1328 -0.1533 -0.0806 -0.0757 -0.103 -0.0146 0.0552 0.1279 0.3545 0.5474">
            <LRDFeature positionX="12" positionY="11" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4209">
        <HistogramWeakHypothesis predictionValues="-0.3306 -0.2241 -0.2368 -0.0962 -0.0269 -0.0151 0.104 0.1318 0.0659 0.0493 -0.0518 -0.2095 -0.3174 -0.4395 -0.4731 -0.4868 -0.2954">
            <LRDFeature positionX="18" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.457">
        <HistogramWeakHypothesis predictionValues="0.0947 0.228 0.23 0.1738 0.062 -0.0625 -0.0806 -0.084 -0.3687 -0.1265 -0.0781 -0.0059 0.1187 0.2646 0.3999 0.4111 0.3066">
            <LRDFeature positionX="16" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.4751">
        <HistogramWeakHypothesis predictionValues="0.0205 0.0962 0.2163 0.1357 0.0654 -0.0522 -0.0737 -0.1118 -0.3916 -0.1138 -0.0659 -0.0005 0.1626 0.2969 0.4419 0.5083 0.3667">
            <LRDFeature positionX="16" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5">
        <HistogramWeakHypothesis predictionValues="-0.4087 -0.4883 -0.3125 -0.2134 -0.1055 -0.0068 0.0791 0.1484 -0.0034 0.1367 0.0063 -0.063 -0.1772 -0.2896 -0.4307 -0.4663 -0.3252">
            <LRDFeature positionX="10" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5391">
        <HistogramWeakHypothesis predictionValues="-0.147 -0.2939 -0.3667 -0.2827 -0.2017 -0.1753 -0.0254 0.1074 0.103 0.1274 0.0791 -0.0635 -0.1597 -0.2964 -0.4341 -0.4204 -0.3818">
            <LRDFeature positionX="17" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5645">
        <HistogramWeakHypothesis predictionValues="-0.3589 -0.3481 -0.1802 -0.1782 -0.1465 -0.0161 -0.0073 0.082 -0.0488 0.1548 0.1675 0.085 -0.0356 -0.1621 -0.2705 -0.3809 -0.6133">
            <LRDFeature positionX="14" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.5806">
        <HistogramWeakHypothesis predictionValues="-0.4053 -0.3618 -0.2788 -0.3027 -0.188 -0.1367 -0.064 0.0649 -0.1084 0.1558 0.1436 0.1035 0.0308 -0.0757 -0.2051 -0.2261 -0.2827">
            <LRDFeature positionX="8" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6431">
        <HistogramWeakHypothesis predictionValues="-0.4292 -0.4888 -0.4194 -0.2495 -0.085 0.0537 0.0684 0.0571 -0.0518 0.103 0.0142 -0.0908 -0.3145 -0.4199 -0.4507 -0.6006 -0.3667">
            <LRDFeature positionX="9" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6543">
        <HistogramWeakHypothesis predictionValues="-0.062 -0.1084 -0.0581 0.0381 0.103 0.1323 0.1152 0.145 0.0112 0.0596 -0.0469 -0.1172 -0.1733 -0.248 -0.2559 -0.4316 -0.5">
            <LRDFeature positionX="1" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.709">
        <HistogramWeakHypothesis predictionValues="-0.0996 -0.0342 -0.0483 -0.0566 -0.0767 -0.0771 -0.0815 -0.1147 -0.2949 -0.0625 -0.022 -0.0439 0.0835 0.3037 0.377 0.4668 0.4492">
            <LRDFeature positionX="12" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.6982">
        <HistogramWeakHypothesis predictionValues="-0.1123 -0.041 -0.2773 -0.3042 -0.2241 -0.2373 -0.0381 0.0801 0.0903 0.1758 0.0249 -0.0913 -0.1777 -0.2095 -0.3115 -0.2749 -0.3149">
            <LRDFeature positionX="0" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7407">
        <HistogramWeakHypothesis predictionValues="-0.5225 -0.3921 -0.1504 -0.0571 -0.0054 0.0776 0.0698 0.1436 -0.0391 0.1323 0.0859 -0.0078 -0.1572 -0.251 -0.3188 -0.5049 -0.5845">
            <LRDFeature positionX="8" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.7754">
        <HistogramWeakHypothesis predictionValues="-0.2549 -0.4644 -0.4829 -0.3521 -0.3325 -0.207 -0.1558 -0.0742 -0.0923 0.0649 0.1187 0.0952 0.062 -0.0444 -0.1934 -0.4365 -0.5352">
            <LRDFeature positionX="16" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8018">
        <HistogramWeakHypothesis predictionValues="0.1528 0.1592 0.3071 0.291 0.2017 0.0698 -0.0073 -0.0527 -0.3052 -0.1021 -0.1353 -0.1079 -0.0195 0.0361 0.0806 0.1899 0.2568">
            <LRDFeature positionX="9" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8149">
        <HistogramWeakHypothesis predictionValues="0.1792 0.3711 0.3364 0.2271 0.0933 -0.0005 -0.0464 -0.1123 -0.3384 -0.1294 -0.1021 -0.0576 0.0562 0.1333 0.2568 0.2451 0.125">
            <LRDFeature positionX="9" positionY="16" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.835">
        <HistogramWeakHypothesis predictionValues="-0.2642 -0.4634 -0.3804 -0.272 -0.1924 -0.0757 0.0513 0.1138 -0.1201 0.1143 0.1211 -0.0366 -0.1177 -0.167 -0.293 -0.3604 -0.1279">
            <LRDFeature positionX="10" positionY="18" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8579">
        <HistogramWeakHypothesis predictionValues="0.0303 0.1538 0.1572 0.146 0.085 -0.0313 -0.1006 -0.1885 -0.3042 -0.0811 0.1255 0.2764 0.291 0.2964 0.2051 0.2109 0.1001">
            <LRDFeature positionX="5" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="3" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.8745">
        <HistogramWeakHypothesis predictionValues="0.0942 0.25 0.1343 0.1577 0.0894 0.0518 0.0083 -0.1499 -0.291 -0.2319 -0.1064 0.0449 0.1484 0.3076 0.272 0.394 0.3721">
            <LRDFeature positionX="7" positionY="4" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9092">
        <HistogramWeakHypothesis predictionValues="0.2456 0.168 0.0732 0.0132 0.0034 -0.0303 -0.0996 -0.1069 -0.2134 -0.1548 -0.1714 -0.0498 -0.0645 -0.0146 0.0254 0.21 0.4053">
            <LRDFeature positionX="12" positionY="18" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.917">
        <HistogramWeakHypothesis predictionValues="-0.2817 -0.2563 -0.2759 -0.1504 -0.1025 -0.0977 -0.0063 0.1484 0.0952 0.2012 0.1069 0.0112 -0.0381 -0.1216 -0.2646 -0.1875 -0.2603">
            <LRDFeature positionX="16" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.9351">
        <HistogramWeakHypothesis predictionValues="-0.3755 -0.3184 -0.2095 -0.1558 -0.0571 0.0532 0.0967 0.1685 0.0679 0.1812 0.0171 -0.0664 -0.1479 -0.1274 -0.127 -0.2666 -0.2979">
            <LRDFeature positionX="15" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="4.96">
        <HistogramWeakHypothesis predictionValues="-0.5522 -0.353 -0.3091 -0.2632 -0.1421 -0.1523 -0.0537 0.1094 -0.0356 0.1558 0.1084 0.0791 0.0146 -0.0659 -0.1792 -0.2139 -0.2715">
            <LRDFeature positionX="10" positionY="9" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.002">
        <HistogramWeakHypothesis predictionValues="0.1533 0.292 0.2178 0.1865 0.0801 -0.0166 -0.0669 -0.0981 -0.3613 -0.0859 -0.1064 -0.0518 0.0396 0.1792 0.2642 0.3252 0.0918">
            <LRDFeature positionX="9" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0122">
        <HistogramWeakHypothesis predictionValues="-0.2827 -0.2358 -0.252 -0.2051 -0.1245 -0.1235 -0.0649 0.0059 -0.0317 0.1206 0.2266 0.0986 0.0068 -0.1436 -0.1494 -0.0229 -0.4121">
            <LRDFeature positionX="16" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.0645">
        <HistogramWeakHypothesis predictionValues="-0.1973 -0.0327 0.0249 0.0435 0.1006 0.1108 0.1221 0.0972 0.0562 -0.0762 -0.1606 -0.2397 -0.2886 -0.46 -0.6489 -0.5601 -0.4805">
            <LRDFeature positionX="6" positionY="2" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="0" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1152">
        <HistogramWeakHypothesis predictionValues="-0.3965 -0.4961 -0.5283 -0.3408 -0.231 -0.1797 -0.0083 -0.0225 0.0088 0.0938 0.1226 0.0352 -0.0444 -0.0894 -0.2729 -0.373 -0.6616">
            <LRDFeature positionX="5" positionY="14" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1201">
        <HistogramWeakHypothesis predictionValues="0.1055 0.2539 0.2314 0.1919 0.2358 0.1519 -0.0098 -0.0425 -0.252 -0.1387 -0.1313 -0.0913 0.0669 0.2017 0.1855 0.1934 0.0498">
            <LRDFeature positionX="10" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1343">
        <HistogramWeakHypothesis predictionValues="-0.3208 -0.2417 -0.1465 -0.0337 -0.0107 0.0605 0.0767 0.1377 -0.0791 0.1235 0.0884 0.0854 0.0752 -0.0356 -0.1982 -0.3257 -0.3037">
            <LRDFeature positionX="8" positionY="13" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.1948">
        <HistogramWeakHypothesis predictionValues="-0.5757 -0.5137 -0.4272 -0.2529 -0.0151 0.061 0.0894 0.0894 -0.0439 0.0107 -0.02 -0.1177 -0.2344 -0.2573 -0.3096 -0.3901 -0.2837">
            <LRDFeature positionX="6" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2095">
        <HistogramWeakHypothesis predictionValues="-0.1968 -0.4082 -0.3838 -0.2158 -0.0854 0.0532 0.0962 0.1006 -0.0127 0.0122 -0.0874 -0.229 -0.334 -0.4683 -0.4707 -0.3345 -0.0547">
            <LRDFeature positionX="12" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2354">
        <HistogramWeakHypothesis predictionValues="-0.1914 -0.2642 -0.2544 -0.1802 -0.1387 -0.0835 0.0093 0.1538 0.0156 0.1255 -0.0171 -0.1919 -0.228 -0.2363 -0.2813 -0.1899 -0.1875">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.2705">
        <HistogramWeakHypothesis predictionValues="-0.2607 -0.3462 -0.2578 -0.1611 -0.1221 0.0112 0.1167 0.1206 -0.022 0.0576 0.0278 -0.0894 -0.2676 -0.4331 -0.4102 -0.3882 -0.0845">
            <LRDFeature positionX="17" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="1"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.29">
        <HistogramWeakHypothesis predictionValues="-0.1577 -0.2759 -0.2319 -0.0439 0.0171 0.0332 0.1855 0.2173 -0.0654 0.0313 -0.1016 -0.1357 -0.1274 -0.1074 -0.0454 0.1104 -0.0654">
            <LRDFeature positionX="11" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3018">
        <HistogramWeakHypothesis predictionValues="0.3164 0.2036 0.2441 0.1904 0.0811 -0.0093 -0.0532 -0.1011 -0.3169 -0.145 -0.0825 -0.042 0.1304 0.2051 0.1982 0.2651 0.1587">
            <LRDFeature positionX="13" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.314">
        <HistogramWeakHypothesis predictionValues="0.0576 0.1489 0.207 0.2017 0.125 0.0586 -0.0142 -0.0571 -0.1987 -0.1567 -0.147 -0.0894 0.1196 0.2705 0.2627 0.252 0.1001">
            <LRDFeature positionX="11" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3354">
        <HistogramWeakHypothesis predictionValues="-0.5034 -0.355 -0.1807 -0.1733 -0.1377 -0.0112 -0.0171 0.0679 -0.0142 0.1123 0.1475 0.0796 -0.0313 -0.0918 -0.2051 -0.3291 -0.6099">
            <LRDFeature positionX="7" positionY="3" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.3652">
        <HistogramWeakHypothesis predictionValues="-0.272 -0.2744 -0.2012 -0.1011 -0.1089 -0.0566 0.0254 0.1553 0.0703 0.1797 0.0952 0.0068 -0.0635 -0.1846 -0.2324 -0.4097 -0.3647">
            <LRDFeature positionX="7" positionY="21" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.394">
        <HistogramWeakHypothesis predictionValues="-0.1011 0.2646 0.2993 0.2246 0.1934 0.0498 0.0039 0.0444 -0.1924 -0.1113 -0.1509 -0.0874 0.0264 0.1582 0.3354 0.2817 -0.1479">
            <LRDFeature positionX="6" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4297">
        <HistogramWeakHypothesis predictionValues="-0.5923 -0.436 -0.2017 -0.0728 0.0142 0.1001 0.0542 0.127 0.0303 0.0908 0.061 -0.0342 -0.1489 -0.1636 -0.2314 -0.3652 -0.4829">
            <LRDFeature positionX="13" positionY="4" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4443">
        <HistogramWeakHypothesis predictionValues="0.124 -0.0244 0.0015 0.0679 0.1543 0.0469 -0.1865 -0.1968 -0.2129 -0.1362 0.0083 0.1621 0.207 0.2368 0.2793 0.3169 0.3237">
            <LRDFeature positionX="6" positionY="4" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.4883">
        <HistogramWeakHypothesis predictionValues="-0.3496 -0.2666 -0.1406 -0.0576 -0.0244 0.0576 0.0435 0.0576 -0.0352 0.1006 0.1152 0.0703 -0.0586 -0.2432 -0.3979 -0.5835 -0.5767">
            <LRDFeature positionX="16" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5093">
        <HistogramWeakHypothesis predictionValues="-0.5518 -0.396 -0.2993 -0.1851 -0.0967 -0.0742 -0.0269 0.1055 0.0894 0.1714 0.064 -0.0181 0.0371 -0.0015 -0.2495 -0.2876 -0.3896">
            <LRDFeature positionX="4" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5083">
        <HistogramWeakHypothesis predictionValues="0.0532 0.1182 0.1719 0.1763 0.1035 -0.0137 -0.1665 -0.1221 -0.1973 -0.1118 -0.1514 -0.0244 0.0547 0.1694 0.2168 0.1958 0.1953">
            <LRDFeature positionX="9" positionY="10" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5298">
        <HistogramWeakHypothesis predictionValues="0.022 0.1226 0.2725 0.3164 0.2944 0.2061 0.1016 -0.0073 -0.0366 -0.1685 -0.1494 -0.1411 -0.0815 -0.1143 -0.0654 0.0537 0.1538">
            <LRDFeature positionX="0" positionY="11" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="1" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5537">
        <HistogramWeakHypothesis predictionValues="-0.1943 -0.3086 -0.4604 -0.3013 -0.2607 -0.1611 -0.064 0.0029 0.1196 0.0801 0.0698 0.0249 -0.1343 -0.3594 -0.3711 -0.3564 -0.2837">
            <LRDFeature positionX="18" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.5771">
        <HistogramWeakHypothesis predictionValues="0.1191 0.2651 0.2476 0.1807 0.1226 0.001 0.0381 0.0137 -0.2017 -0.061 -0.1084 -0.1133 0.0132 0.209 0.3066 0.437 0.3164">
            <LRDFeature positionX="16" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6094">
        <HistogramWeakHypothesis predictionValues="0.3936 0.1206 0.0127 -0.0693 -0.0864 -0.0815 -0.1196 -0.0322 0.002 -0.0107 0.0439 0.0464 0.1206 0.0278 0.0786 0.1367 -0.0537">
            <LRDFeature positionX="12" positionY="1" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="4" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6304">
        <HistogramWeakHypothesis predictionValues="0.0664 0.1147 -0.0444 -0.0542 -0.1304 -0.0825 -0.1392 -0.1431 -0.1909 -0.0171 0.0308 0.0142 0.084 0.1572 0.3423 0.4912 0.5688">
            <LRDFeature positionX="3" positionY="12" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.627">
        <HistogramWeakHypothesis predictionValues="-0.0308 0.2412 0.1675 0.1377 0.0654 -0.0112 -0.0938 -0.2119 -0.0801 -0.0625 0.1304 0.188 0.165 0.21 0.1113 0.0806 -0.0088">
            <LRDFeature positionX="6" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6318">
        <HistogramWeakHypothesis predictionValues="-0.3032 -0.2905 -0.1494 -0.1592 -0.042 0.0674 0.0542 0.1313 0.0752 0.144 0.0322 -0.0234 -0.1016 -0.2065 -0.2192 -0.3599 -0.312">
            <LRDFeature positionX="14" positionY="19" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6821">
        <HistogramWeakHypothesis predictionValues="0.1523 0.1929 0.2148 0.2329 0.127 -0.0034 -0.042 -0.0874 -0.2598 -0.123 -0.0913 -0.0752 0.104 0.2021 0.1748 0.1504 0.0513">
            <LRDFeature positionX="9" positionY="15" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.6875">
        <HistogramWeakHypothesis predictionValues="-0.4507 -0.3584 -0.3452 -0.2217 -0.0649 -0.0718 0.0625 0.1406 -0.0239 0.0513 -0.0151 -0.1523 -0.1968 -0.332 -0.3936 -0.3662 -0.2002">
            <LRDFeature positionX="11" positionY="8" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7349">
        <HistogramWeakHypothesis predictionValues="0.0483 -0.0474 -0.1333 -0.0469 0.0532 0.0674 0.1611 0.0981 0.7036 0.1313 0.2056 0.1348 0.0781 0.0435 -0.0039 -0.0264 -0.0752">
            <LRDFeature positionX="1" positionY="11" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7573">
        <HistogramWeakHypothesis predictionValues="-0.0225 -0.2505 -0.4673 -0.3345 -0.2969 -0.2319 -0.0991 0.0005 0.0684 0.0776 0.1416 0.0122 -0.1074 -0.1885 -0.3062 -0.2593 -0.3579">
            <LRDFeature positionX="3" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7598">
        <HistogramWeakHypothesis predictionValues="-0.2422 -0.269 -0.1577 -0.1909 -0.0913 0.0757 0.0488 0.0986 0.0229 0.1245 0.0654 0.083 -0.0112 -0.1582 -0.269 -0.4888 -0.4023">
            <LRDFeature positionX="6" positionY="17" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="3" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.791">
        <HistogramWeakHypothesis predictionValues="0.1792 0.1978 0.0278 0.1021 0.0425 -0.0337 -0.0684 -0.1201 -0.228 -0.1177 0.002 0.0278 0.1729 0.2324 0.2817 0.272 0.0005">
            <LRDFeature positionX="6" positionY="12" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.7925">
        <HistogramWeakHypothesis predictionValues="-0.168 -0.3267 -0.3018 -0.1631 -0.1099 -0.1206 -0.0024 0.1509 0.0679 0.0874 -0.0078 -0.1943 -0.167 -0.1914 -0.2188 -0.2051 -0.0684">
            <LRDFeature positionX="21" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8315">
        <HistogramWeakHypothesis predictionValues="-0.0078 0.2866 0.248 0.1655 0.0127 -0.062 -0.0679 -0.062 -0.2231 -0.0679 -0.0815 -0.063 0.0776 0.2461 0.29 0.3818 0.3369">
            <LRDFeature positionX="5" positionY="2" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8359">
        <HistogramWeakHypothesis predictionValues="-0.0786 0.1318 0.23 0.2319 0.1304 0.0259 -0.0259 -0.0933 -0.2422 -0.0938 -0.0977 -0.105 0.0903 0.1782 0.2109 0.1758 0.1104">
            <LRDFeature positionX="12" positionY="13" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="4" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.8965">
        <HistogramWeakHypothesis predictionValues="-0.1963 -0.3579 -0.5156 -0.6553 -0.4556 -0.1118 -0.0005 0.0371 -0.1011 0.0459 0.084 0.0063 -0.0605 -0.2109 -0.1558 -0.3555 -0.2627">
            <LRDFeature positionX="10" positionY="0" blockWidth="2" blockHeight="4" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.896">
        <HistogramWeakHypothesis predictionValues="-0.3179 -0.4351 -0.3506 -0.2744 -0.126 -0.0186 0.0317 0.1094 -0.1235 0.062 0.0674 0.0796 -0.0532 -0.125 -0.2334 -0.2671 -0.394">
            <LRDFeature positionX="2" positionY="3" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="5" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9385">
        <HistogramWeakHypothesis predictionValues="-0.3643 -0.1768 0.0093 0.1162 0.0503 0.0801 0.063 0.084 0.0093 0.0708 -0.0322 -0.0171 -0.0547 -0.0728 -0.1919 -0.3247 -0.6011">
            <LRDFeature positionX="15" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.9502">
        <HistogramWeakHypothesis predictionValues="-0.2959 -0.186 -0.251 -0.1689 -0.1284 -0.1362 0.0278 0.1372 0.0146 0.0981 0.0083 -0.1548 -0.2114 -0.2261 -0.1475 -0.2627 0.0332">
            <LRDFeature positionX="3" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="3"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="5.957">
        <HistogramWeakHypothesis predictionValues="-0.1763 -0.4028 -0.3989 -0.4092 -0.2686 -0.0864 0.0459 0.0664 0.0229 0.0947 0.0889 -0.0083 -0.1196 -0.1782 -0.2588 -0.1772 -0.0884">
            <LRDFeature positionX="4" positionY="10" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="1" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="6.0088">
        <HistogramWeakHypothesis predictionValues="0.2153 0.1255 -0.0342 -0.0107 -0.082 0.0005 -0.1113 -0.0083 -0.2637 0.0039 -0.1265 -0.0386 -0.0181 0.0566 0.1353 0.2832 0.5298">
            <LRDFeature positionX="14" positionY="9" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="6.0552">
        <HistogramWeakHypothesis predictionValues="-0.2534 -0.3833 -0.6948 -0.3516 -0.3477 -0.2446 -0.1313 0.0103 0.0308 0.0239 0.0771 0.0698 0.0723 -0.0361 -0.1108 -0.2769 -0.3936">
            <LRDFeature positionX="8" positionY="13" blockWidth="4" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="5"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
