<SSRControls>
  <Option name="Terrain">
    <Checkbox><entry name="After the harvest" rule="NoGrain"/></Checkbox>
    <Checkbox><entry name="Snow" rule="NoGrain,Winter"/></Checkbox>
    <Checkbox><entry name="Hills of one level" rule="Level2ToLevel1"/></Checkbox>
  </Option>
</SSRControls>
