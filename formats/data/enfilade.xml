<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- There is no glob: a lone match of the name would claim Rhino's .3dm files unread. -->
  <mime-type type="application/x-enfilade-map">
    <comment>Enfilade map</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.enfilade.Editor"/>
    <magic priority="80">
      <!-- The ranges allow for a byte-order mark, and for the layouts that scripts write. -->
      <match type="string" offset="0:3" value="{">
        <match type="string" offset="1:128" value="&quot;enfilade-3dm&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
