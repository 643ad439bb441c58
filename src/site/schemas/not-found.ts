import { buttons, meta } from "../field-groups";
import { group, line, paragraph } from "../fields";

export const notFound = group({ meta, title: line, text: paragraph, actions: buttons });
