export { wayOf } from './linkWay';
