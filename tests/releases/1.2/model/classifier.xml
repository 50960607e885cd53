<WaldBoostClassifier classifierName="rankface cascade" sizeX="10" sizeY="10" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="4" threshold="0" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-0.4331">
        <HistogramWeakHypothesis predictionValues="1.0122 0.6616 0.4746 0.5649 0.0469 0.0737 -0.2104 -0.4331 -1.2334 -1.0664 -0.9922 -1.0513 -1.2861 -1.2568 -1.1089 -1.0083 -1.2178">
            <LRDFeature positionX="4" positionY="0" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="2" blockB="7"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.3247">
        <HistogramWeakHypothesis predictionValues="1.1221 0.7202 0.5762 0.0952 0.1602 -0.0791 -0.1416 -0.2275 -1.1768 -0.4932 -0.8271 -0.7515 -1.0889 -1.0342 -0.8896 -0.9736 -1.3296">
            <LRDFeature positionX="0" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="2"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.1616">
        <HistogramWeakHypothesis predictionValues="0.2725 0.8975 0.6768 0.5952 0.3457 0.0859 -0.2334 0.1206 -1.3018 0.2563 0.1113 -0.9746 -0.0376 0.0508 0.2769 -1.0098 -0.2319">
            <LRDFeature positionX="0" positionY="0" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="-0.2188">
        <HistogramWeakHypothesis predictionValues="-0.4448 -0.0884 -0.0571 -0.2178 0.3457 0.2915 0.5913 0.4424 -0.0132 0.0298 -0.2246 -1.0015 -1.2632 -0.8862 -1.2427 -0.6855 -0.6885">
            <LRDFeature positionX="4" positionY="6" blockWidth="1" blockHeight="1" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.0024">
        <HistogramWeakHypothesis predictionValues="-0.6392 0.3794 0.1157 0.4297 0.3311 0.5986 0.0791 -0.2241 -0.9482 -0.834 -0.5889 -0.8433 -1.1675 -0.9521 -0.9048 -0.3462 -0.0835">
            <LRDFeature positionX="0" positionY="1" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="0" blockB="6"/>
        </HistogramWeakHypothesis>
    </stage>
    <stage posT="1e+50" negT="0.022">
        <HistogramWeakHypothesis predictionValues="-0.313 0.4585 0.4282 0.2393 0.4395 -0.062 -0.5293 -0.4487 -0.626 -0.7559 -0.6772 -0.7983 0.3198 0.1895 1.2642 0.2515 0.0493">
            <LRDFeature positionX="2" positionY="3" blockWidth="2" blockHeight="2" blocksX="3" blocksY="3" blockA="6" blockB="8"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
