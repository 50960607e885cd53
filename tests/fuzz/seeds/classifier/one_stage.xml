<WaldBoostClassifier classifierName="rankface face proposals" sizeX="16" sizeY="16" minStdDev="0" formatVersion="1" precision="8" stride="2" levels="3" threshold="6" faceBox="0 0 1 1">
    <stage posT="1e+50" negT="-0.6958">
        <HistogramWeakHypothesis predictionValues="1.1338 0.9136 0.7461 0.4805 0.1875 0.0454 -0.0298 -0.0249 -1.2173 -0.1929 -0.4248 -0.5737 -0.6958 -0.7334 -0.8203 -0.8813 -0.8672">
            <LRDFeature positionX="4" positionY="2" blockWidth="3" blockHeight="3" blocksX="3" blocksY="3" blockA="2" blockB="4"/>
        </HistogramWeakHypothesis>
    </stage>
</WaldBoostClassifier>
