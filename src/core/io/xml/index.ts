export { attributeText, attributeValue } from './attributes';
export { readXml, type XmlElement, type XmlPath } from './xml';
export { planXmlEdit, type XmlEdit } from './xmlEdits';
export { attributeOf, tagAt, tagsIn, touches } from './xmlTags';
export type { NewElement } from './xmlWriter';
