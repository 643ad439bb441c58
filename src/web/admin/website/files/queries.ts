import { queryOf } from "../../data/call";

export const filesQuery = queryOf("GET /api/admin/files");
