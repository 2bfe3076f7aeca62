<gresources>
  <gresource prefix="/">
    <file>engine.wasm</file>
    <file>page.html</file>
  </gresource>
</gresources>
