import { testVisits } from "./visits.js";

testVisits({ restarts: true });
