// Fades each section in as it is first scrolled to. What is on screen at load is left alone.
import { findAll } from "./dom";

const seenOffScreen = new Set<Element>();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      target.classList.toggle("revealed", seenOffScreen.has(target));
      observer.unobserve(target);
    } else {
      seenOffScreen.add(target);
    }
  }
});
for (const section of findAll("[data-reveal]")) observer.observe(section);
